import tracemalloc
from pathlib import Path

import pytest

from kibitz.club.members.class_list import MAX_NAMES, Row, read

LISTS = Path(__file__).with_name("lists")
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
    return [row.name for row in read(text.encode()).rows if not row.is_odd]


@pytest.mark.parametrize("text", LAYOUTS)
def test_every_layout_gives_the_same_names_however_it_is_saved(text):
    for encoding in ["utf-8", "utf-8-sig", "utf-16", "cp1252"]:
        for newline in ["\n", "\r\n", "\r"]:
            assert [row.name for row in read(text.replace("\n", newline).encode(encoding)).rows] == NAMES


def test_a_row_keeps_its_line_even_if_it_has_no_name():
    text = b'sep=,\nName,Notes\n\nAda,"two\nlines"\n,new\nBob'
    assert read(text).rows == [Row(4, "Ada"), Row(6, ""), Row(7, "Bob")]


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
    assert read(text.encode(encoding)).rows == [Row(2, "Mari Jäääär")]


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
        (b"First name,Last initial\nAda,K\nBob,K\nCy,K", "which cells.*2 .Last initial"),
        (b"First name,Second name\nAda,King", "which cells"),
        (b"Surname,Class\nKing,7B", "which cells"),
        (b"Name,Nazwisko\nAda,King", "which cells"),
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


@pytest.mark.parametrize(("width", "length"), [(100_000, 100_000), (900, 200_000), (200_000, 400)])
def test_a_wide_row_over_many_short_ones_is_refused_in_little_memory(width, length):
    data = b"a," * width + b"\n" + b"b\n" * length
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match=r"columns|at most 500"):
            read(data)
        assert tracemalloc.get_traced_memory()[1] < 100_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("file", "choice", "expected"),
    [
        ("bracketed-headings.csv", {}, "Una Marsh, Tom Reed"),
        ("gradebook-rows.csv", {}, "Una Marsh, Tom Reed"),
        ("total-row.csv", {}, "Una Marsh, Tom Reed"),
        ("heading-as-pupil.csv", {}, "高橋葵, 中村蓮"),
        ("heading-as-pupil.csv", {"columns": "氏名"}, "高橋葵, 中村蓮"),
        ("half-a-name.csv", {"columns": "2,1"}, "Inès Garnier, Paul Roux"),
        ("login-as-surname.tsv", {"columns": "forename, longName"}, "Lena Winter, Otto Haas"),
        ("name-prefix.csv", {"columns": "1,2,3"}, "Sem van der Meer, Lotte Visser"),
        ("central-european.csv", {"encoding": "windows-1250"}, "Alena Kovářová, Paweł Bąk"),
        ("mac-csv.csv", {"encoding": "mac-roman"}, "André Kühn, Chloé Muñoz"),
    ],
)
def test_an_ordinary_file_gives_the_right_names(file, choice, expected):
    found = read((LISTS / file).read_bytes(), **choice)
    assert ", ".join(row.name for row in found.rows if not row.is_odd) == expected
    assert found.warnings == []


@pytest.mark.parametrize("file", ["half-a-name.csv", "login-as-surname.tsv", "name-prefix.csv"])
def test_a_column_that_may_hold_part_of_the_name_is_not_passed_over(file):
    with pytest.raises(ValueError, match="choose their columns"):
        read((LISTS / file).read_bytes())


@pytest.mark.parametrize(
    ("data", "key"),
    [
        ((LISTS / "central-european.csv").read_bytes(), "list_not_utf8"),
        ((LISTS / "mac-csv.csv").read_bytes(), "list_not_utf8"),
        (b"Etunimi,Sukunimi\nUna,Marsh", "list_no_headings"),
    ],
)
def test_what_was_assumed_is_said(data, key):
    assert [warning.key for warning in read(data).warnings] == [key]


@pytest.mark.parametrize("title", ["Class 7C", "Nimi", "Chess club\n", "Class 7C\nNimi"])
def test_a_title_over_one_column_is_not_a_person(title):
    assert names(f"{title}\nUna Marsh\nTom Reed") == ["Una Marsh", "Tom Reed"]


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"columns": "0"}, "no column '0'"),
        ({"columns": "Name,Form"}, "no column 'Form'"),
        ({"encoding": "klingon"}, "no encoding"),
        ({"encoding": "hex"}, "no encoding"),
        ({"encoding": "ascii"}, "not text in ascii"),
    ],
)
def test_a_choice_that_does_not_fit_is_refused(choice, cause):
    with pytest.raises(ValueError, match=cause):
        read("Name\nZoë".encode(), **choice)


def test_a_total_does_not_hide_unknown_headings():
    assert names("Etunimi;Sukunimi;Nro\nUna;Marsh;1\nTom;Reed;2\nYhteensä;;") == ["Una Marsh", "Tom Reed"]
