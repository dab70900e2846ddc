import pytest

from kibitz.club.members.class_list import MAX_NAMES, Row, read

NAMES = ["Ada Lovelace", "José Núñez"]
LAYOUTS = [
    "Ada Lovelace\nJosé Núñez",
    "  Ada\N{NO-BREAK SPACE} Lovelace \n\n \nJosé Núñez\t\n",
    "1. Ada Lovelace\n2) José Núñez",
    "Lovelace, Ada\nJosé Núñez",
    '"Lovelace, Ada"\n"Núñez,José"',
    "Name\nLovelace, Ada\nNúñez, José",
    "Last name, First name\nLovelace, Ada\nNúñez, José",
    "Ada,Lovelace\nJosé,Núñez",
    "Ada Lovelace, 7B\nJosé Núñez, 7C",
    "17\tAda\tLovelace\tada@example.org\n18\tJosé\tNúñez\t",
    "Lovelace, Ada;7B\nNúñez, José;7B",
    'No.,Parent name,Student\'s name,Notes\n1,Anne,"Lovelace, Ada","a;\nb;"\n,,,\n2,Eva,José Núñez,',
    "Pupils\nAutumn term, 2026\n\nClass;SURNAME;Forename(s)\n7B;Lovelace;Ada\n7B;Núñez;José",
    "sep=|\nfirst|last\nAda|Lovelace\nfirst|last\nJosé|Núñez",
    "Name,Role,,\nAda Lovelace,Pupil,7B,new\nJosé Núñez,Member,,",
    "Students\nName\nAda Lovelace\nJosé Núñez",
    "Class 7B\nPupil;House\nAda Lovelace;Red\nJosé Núñez;Blue",
    "Name:,Chess club\n\nFirst name,Surname\nAda,Lovelace\nJosé,Núñez",
    "1.Ada Love\N{SOFT HYPHEN}lace\n2.José Núñez",
    "Name;Vorname\nLovelace;Ada\nNúñez;José",
    "Name,Surname\nAda,Lovelace\nJosé,Núñez",
    'Full name,First name\nAda Lovelace,Ada\n"Núñez, José",José',
    "Student,username,first_name,last_name\n17,al,Ada,Lovelace\n18,jn,José,Núñez",
]


def names(text):
    return [row.name for row in read(text.encode())]


@pytest.mark.parametrize("text", LAYOUTS)
def test_every_layout_gives_the_same_names_however_it_is_saved(text):
    for encoding in ["utf-8", "utf-8-sig", "utf-16", "cp1252"]:
        for newline in ["\n", "\r\n", "\r"]:
            assert [row.name for row in read(text.replace("\n", newline).encode(encoding))] == NAMES


def test_a_row_keeps_its_line_even_if_it_has_no_name():
    text = b'sep=,\nName,Notes\n\nAda,"two\nlines"\n,new\nBob'
    assert read(text) == [Row(4, "Ada"), Row(6, ""), Row(7, "Bob")]


def test_odd_names_are_kept_for_the_caller_to_judge():
    odd = ["player1", "Player 2", "Player", "Last", "Анна", "李明", "<b>", "Ada", "Ada", "a, b, c"]
    assert names("\n".join(odd)) == odd
    assert names("O\N{RIGHT SINGLE QUOTATION MARK}Neil, Pat\nSam Davis, Jr.") == ["Pat O'Neil", "Sam Davis Jr."]


def test_what_a_word_processor_adds_to_a_name_is_undone():
    pasted = "\u202aAda\u202c\u200e\n\u200bJean\u2011Luc\nD\u2018Arcy\nAli\u200cReza"
    assert names(pasted) == ["Ada", "Jean-Luc", "D'Arcy", "Ali\u200cReza"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_run_of_accents_in_unicode_is_not_taken_for_another_encoding(encoding):
    text = "Name,Present\nMari Jäääär," + "\N{MULTIPLICATION SIGN}" * 4
    assert read(text.encode(encoding)) == [Row(2, "Mari Jäääär")]


def test_without_a_header_a_column_of_houses_is_not_taken_for_surnames():
    assert names("Ada King,Red\nBob Ray,Red\nCy Lo,Blue\nDi Fox,Red") == ["Ada King", "Bob Ray", "Cy Lo", "Di Fox"]


def test_a_column_of_roles_is_not_taken_for_a_header():
    assert names("Ada King,Pupil\nBob Ray,Pupil\nCy Lo,Pupil") == ["Ada King", "Bob Ray", "Cy Lo"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no names"),
        (b"Name,Class\n,7B\n", "no names"),
        (b"PK\x03\x04\x14", "workbook.*CSV UTF-8"),
        (b"\xd0\xcf\x11\xe0\xa1", "workbook.*CSV UTF-8"),
        ("Анна".encode("cp1251"), "not text in.*CSV UTF-8"),
        ("Ada".encode("utf-32"), "not text in"),
        ("Ada".encode("utf-16")[:-1], "damaged"),
        (b'Ada\n"Bob\nCy', "line 2 has a stray quotation mark"),
        (b"Chess club\nAda,King\nBob,Ray", "which cells"),
        (b"Ada,Bob,Cy", "which cells"),
        (b"Ada King,Red\nBob Ray,Blue", "which cells"),
        (b"Ada,F\nBob,M\nCy,M\nDi,F", "which cells"),
    ],
)
def test_an_unusable_list_is_refused_with_its_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        read(data)


def test_a_list_has_a_greatest_length():
    assert len(names("Name\n" + "Ada\n" * MAX_NAMES)) == MAX_NAMES
    with pytest.raises(ValueError, match="at most 500"):
        names("Ada\n" * (MAX_NAMES + 1))
