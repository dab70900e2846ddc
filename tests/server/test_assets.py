import re

from tests.support.client import HTTP


def test_a_file_is_compressed_only_for_those_who_accept_that_and_no_name_leads_out_of_its_folder(server):
    script = server.url + re.search(r'src="(/assets/index[^"]+)"', HTTP.get(server.url).text)[1]
    packed, plain = (HTTP.get(script, headers={"Accept-Encoding": each}) for each in ("gzip, br", "identity"))
    assert packed.content == plain.content
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 2
    assert "javascript" in plain.headers["content-type"]
    for name in "%2e%2e", "..%2findex.html", "..%5cindex.html", "*":
        assert HTTP.get(f"{server.url}/assets/{name}").status_code == 404
