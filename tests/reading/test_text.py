import csv
import io
import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayesapp import InputError
from bayesapp.reading.limits import MAX_BYTES, MAX_ROWS, AmbiguityError
from bayesapp.reading.sample import Reason
from bayesapp.reading.source import Source
from bayesapp.reading.table import ALL_VALUES

TEMPERATURES = [97.9, 97.5, 98.1]


def read(text, column=None, **options):
    return Source(text).table(**options).read(column)


def left_out(sample):
    return [tuple(cell) for cell in sample.left_out.cells]


@pytest.mark.parametrize(
    "text",
    [
        "97.9, 97.5, 98.1",
        "97.9,97.5,98.1",
        "97.9 97.5 98.1",
        "97.9\t97.5\t98.1",
        "97,9 97,5 98,1",
        "97,9; 97,5; 98,1",
        "97,9, 97,5, 98,1",
        "97,9\n97,5\n98,1",
        "97.9, 97.5,\n98.1",
        "97.9,\n97.5,\n98.1",
        "97.9 97.5\n98.1",
        "97.9\n97.5 98.1",
        "97,9 97,5\n98,1",
        "97.9, 97.5 98.1",
        "97.9, 97.5; 98.1",
        "97.9, 97.5, 98.1.",
        "97.9\u00a097.5\u00a098.1",
        "[97.9, 97.5, 98.1]",
        "y <- c(97.9,97.5,\n  98.1)",
        "[1] 97.9 97.5 98.1",
        "Temperatures: 97.9, 97.5, 98.1",
        "97.9, 97.5 and 98.1",
        "Temperatures: 97.9, 97.5, and 98.1.",
        "97.9 97.5 and 98.1",
        "temperatures\n97.9, 97.5, 98.1",
        "Body temperatures\n97.9 97.5 98.1",
        "97.9°F, 97.5°F, 98.1°F",
        "97.9 °F\n97.5 °F\n98.1 °F",
        "97.9 °F 97.5 °F 98.1 °F",
        "Body temperature in F\n97,9\n97,5\n98,1\n",
        'temp\n"97,9"\n"97,5"\n"98,1"\n',
        "Study of 3 adults\nMeasured in 2024\n\ntemp\n97.9\n97.5\n\n98.1\n\nSource: clinic, 2024\n",
        "Year,2024\nRoom,12\n\ntemp\n97.9\n97.5\n98.1\n",
        "temp\n97,9\n97,5\n98,1\nTotal 293,5\n",
        "temp\n97.9\n97.5\n98.1\nMean\n97.83\n",
        "temp\n97.9\n97.5\n98.1\nMean: 97.83\n",
        "sep=;\nname;temp\nAnn;97,9\nBob;97,5\nEve;98,1",
        "name temp\nAnn 97,9\nBob 97,5\nEve 98,1",
        "Ann 97.9\nBob 97.5\nEve 98.1",
        "(97,9; 97,5; 98,1)",
        "temp\n97,9\n97,5\n9,8,3\n98,1",
        "full name  body temp\nAnn Lee    97.9\nBob        97.5\nEve        98.1",
        "| name | temp |\n|---|---|\n| Ann | 97.9 |\n| Bob | 97.5 |\n| Max | 98.1 |",
    ],
)
def test_lists_and_single_columns(text):
    assert read(text).values.tolist() == TEMPERATURES


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("97.9", [97.9]),
        ("97,9", [97.9]),
        ("1 000", [1000]),
        ("1,2,3", [1, 2, 3]),
        ("104,96,111", [104, 96, 111]),
        ("104,196,111", [104, 196, 111]),
        ("104 196 111", [104, 196, 111]),
        ("IQ\n105,110,120", [105, 110, 120]),
        ("IQ\n95 110 120", [95, 110, 120]),
        ("people\n1,234,567\n12,345,678", [1234567, 12345678]),
        ("0\n1.5\n0\n2.5", [0, 1.5, 0, 2.5]),
        ("0.0\n1.5\n2.5", [0, 1.5, 2.5]),
        ("0\n3\n2", [0, 3, 2]),
        ("100 110", [100, 110]),
        ("Sample 1\n70", [70]),
        ("3400, 2950, 3100", [3400, 2950, 3100]),
        ("28 26 33 24\n34 -44 27 16\n40 -2", [28, 26, 33, 24, 34, -44, 27, 16, 40, -2]),
        ("104, 96, 111\n99, 120\n101, 87, 93, 100", [104, 96, 111, 99, 120, 101, 87, 93, 100]),
        ("[1] 5.1 4.9 4.7 4.6\n[5] 5.4 4.6", [5.1, 4.9, 4.7, 4.6, 5.4, 4.6]),
        ("w\n1.234\n2.345", [1.234, 2.345]),
        ("w\n1,234\n2,345.5", [1234, 2345.5]),
        ("w\n1,234\n2,5", [1.234, 2.5]),
        ("w\n1.234\n2.345,5", [1234, 2345.5]),
        ("w\n3 400\n2 950\n987", [3400, 2950, 987]),
        ("w\n3\u2009400\n−2\u2009950", [3400, -2950]),
        ("1,234.50\n987.25\n2,000.00", [1234.5, 987.25, 2000]),
        ("price\n$1,200.50\n-$3.00\n$4.25", [1200.5, -3, 4.25]),
        ("2100\n3400\n2950\n3100", [2100, 3400, 2950, 3100]),
    ],
)
def test_separators_are_told_from_marks_inside_numbers(text, expected):
    assert read(text).values.tolist() == expected


@pytest.mark.parametrize(
    ("text", "option", "answer", "expected"),
    [
        ("w\n3,400\n2,950", "decimal", ".", [3400, 2950]),
        ("w\n3,400\n2,950", "decimal", ",", [3.4, 2.95]),
        ("3,400\n2,950", "decimal", ".", [3400, 2950]),
        ("3,400", "decimal", ".", [3400]),
        ("3,400 2,950", "decimal", ".", [3400, 2950]),
        ("3,400, 2,950", "decimal", ".", [3400, 2950]),
        ("w\n3.400\n2.950\n987", "decimal", ",", [3400, 2950, 987]),
        ("170,65\n182,80", "separator", "", [170.65, 182.8]),
        ("1,9\n2,7\n3,8", "separator", "", [1.9, 2.7, 3.8]),
        ("Weight, kg\n70,5\n65,2", "separator", "", [70.5, 65.2]),
        ("104,96, 111", "separator", ",", [104, 96, 111]),
        ("3 400 2 950 3 100", "separator", " ", [3, 400, 2, 950, 3, 100]),
        ("- 97.9\n- 97.5", "separator", " ", [97.9, 97.5]),
        ("0\n97.0\n97.5", "header", True, [97, 97.5]),
        ("0\n97.9\n97.5", "header", False, [0, 97.9, 97.5]),
        ("n\n105,110,120\n130,125,140", "separator", "", [105110120, 130125140]),
        ("n\n105 110\n130 125", "separator", "", [105110, 130125]),
        ("2024\n3.4\n3.5", "header", True, [3.4, 3.5]),
        ("100\n0.3\n0.4\n0.2", "header", True, [0.3, 0.4, 0.2]),
        ("2024\n3.4\n3.5", "header", False, [2024, 3.4, 3.5]),
    ],
)
def test_an_ambiguity_names_the_option_that_settles_it(text, option, answer, expected):
    with pytest.raises(AmbiguityError) as raised:
        read(text)
    assert raised.value.option == option
    assert answer in raised.value.choices
    assert f"{option}={answer!r}" in str(raised.value)
    assert read(text, **{option: answer}).values.tolist() == expected


def test_a_likely_separator_is_taken_and_said():
    table = Source("97,9\n97,5").table()
    assert "97,9" in table.read().notes[0]
    assert read("97,9\n97,5", 1, separator=",").values.tolist() == [9, 5]


@pytest.mark.parametrize(
    "text",
    [
        "id,temp\n1,97.9\n2,97.5\n3,98.1\nTotal,293.5",
        "name,temp\nAnn,97.9\nBob,97.5\nMax,98.1\n\nMean,97.83\nSD,0.3\nn,3",
        "name,temp\nAnn,97.9\nBob,97.5\nSubtotal,195.4\nEve,98.1",
        "temp,name\n97.9,Ann\n97.5,Bob\n98.1,Eve\n97.83,Average",
        "grade,temp\ngood,97.9\naverage,97.5\naverage,98.1",
        "Year,2024\nRoom,12\n\nname,temp\nAnn,97.9\nBob,97.5\nEve,98.1",
        "Export\nYear,2024\n\nname,temp\nAnn,97.9\nBob,97.5\nEve,98.1",
        "Report,,\nYear,2024,\n,,\nid,temp,x\n1,97.9,a\n2,97.5,b\n3,98.1,c\n,,\nPage,1,",
        "id,temp\n,(°F)\n1,97.9\n2,97.5\n3,98.1",
        "name,temp,note\nJoe,refused,ill\nAnn,97.9,\nBob,97.5,\nEve,98.1,",
        "name,temp\nJoe,refused\nAnn,97.9\nBob,97.5\nEve,98.1",
        "Temperatures, by person\nname,temp\nAnn,97.9\nBob,97.5\nEve,98.1",
        '"id" "temp"\n"1" 7 97.9\n"2" 5 97.5\n"3" 9 98.1',
        "Three adults in 2024\n\n  id   temp\n   1   97.9\n   2   97.5\n   3   98.1\n\nMeasured 2024",
        "# made in 2024\n# id temp\n1 97.9\n2 97.5\n3 98.1",
        'id,temp,note\n1,"97,9","a; b"\n2,"97,5","two\nlines"\n3,"98,1",',
        "# a long preamble\n" * 70 + "id,temp\n1,97.9\n2,97.5\n3,98.1",
        "Exported:,today\nname,temp\nAnn,97.9\nBob,97.5\nEve,98.1",
        "id,temp\n1,97.9\n2,97.5\n3,98.1\nSource: clinic,2024",
        "id, temp\n1, 97.9\n2, 97.5\n3, 98.1",
        "temp;note\n97,9\n97,5;late\n98,1",
        "temp,note\n97.9\n97.5,late\n98.1",
    ],
)
def test_tables_with_things_around_them(text):
    assert read(text, "temp").values.tolist() == TEMPERATURES


def test_a_wrapped_list_under_a_name_is_not_read_as_billions():
    text = "IQ\n105,110,120,101\n130,125,140,108"
    with pytest.raises(AmbiguityError, match="separate numbers"):
        read(text)
    assert read(text, ALL_VALUES, separator=",").values.tolist() == [105, 110, 120, 101, 130, 125, 140, 108]


@pytest.mark.parametrize("label", ["Sample size", "S.D.", "SEM", "Q3", "Skewness", "Gini"])
@pytest.mark.parametrize(
    "foot",
    [
        "\nMean,70\nSD,2\n{},3",
        "Mean,70\nSD,2\n{},3",
        "\n{},3\nMean,70\nSD,2",
        "\nAverage,70\n{},3\nH,2",
        "Mean,70\n{},3\nH,2",
    ],
)
def test_any_label_among_summaries_is_a_summary(label, foot):
    sample = read("name,w\nAl,70\nBo,72\nCy,68\n" + foot.format(label))
    assert sample.values.tolist() == [70, 72, 68]
    assert sample.left_out.counts == {Reason.SUMMARY: 3}


@pytest.mark.parametrize("text", ["Al,70\n\nBo,72\nCy,68\nMean,70\nSD,2", "good,70\naverage,72\npoor,68"])
def test_values_near_a_summary_are_kept(text):
    assert read("name,w\n" + text).values.tolist() == [70, 72, 68]


@pytest.mark.parametrize("first", ["97.5 (oral)", "1.2 x 10^3"])
def test_a_number_with_more_after_it_does_not_displace_the_header(first):
    sample = read(f"w\n{first}\n98.1\n98.3")
    assert (sample.column, left_out(sample)) == ("w", [(2, first, Reason.TEXT)])


def test_a_header_that_may_be_a_bad_value_is_named():
    assert "“lost” in row 2" in read("w\nlost\n98.1\n98.3").notes[0]
    assert "“98ish” in row 1" in read("98ish\n98.1\n98.3").notes[0]
    assert not read("Title\n\nw\n98.1\n98.3").notes


@pytest.mark.parametrize("text", [",0\n0,97.9\n1,97.5\n2,98.1", ";0\n0;97,9\n1;97,5\n2;98,1"])
def test_columns_that_pandas_numbered_are_asked_about(text):
    with pytest.raises(AmbiguityError, match="header or data"):
        read(text, 1)
    assert read(text, "0", header=True).values.tolist() == TEMPERATURES


@pytest.mark.parametrize("name", ["height cm", "Height (cm)", "height_cm", "height in cm"])
def test_a_cell_may_repeat_the_unit_in_the_header(name):
    sample = read(f"{name}\n170\n172 cm\n68 in\n165\n181\n177")
    assert (sample.values.tolist(), sample.unit) == ([170, 172, 165, 181, 177], "cm")
    assert left_out(sample) == [(4, "68 in", Reason.UNIT)]


def test_an_index_beside_whole_numbers_is_no_decimal_comma():
    text = ",0\n0,97\n1,98\n2,96"
    with pytest.raises(AmbiguityError, match="header or data"):
        read(text)
    assert read(text, "0", header=True).values.tolist() == [97, 98, 96]


def test_years_can_name_columns():
    assert read("Country,2019,2020\nA,1.5,2.5\nB,3.5,4.5", "2020").values.tolist() == [2.5, 4.5]


def test_headerless_columns_are_offered_apart_and_together():
    table = Source("1 97.9\n2 97.5\n3 98.1").table()
    assert table.columns == ("Column 1", "Column 2", ALL_VALUES)
    assert table.suggested == "Column 2"
    assert table.read(ALL_VALUES).n == 6
    with pytest.raises(AmbiguityError, match="column='Column 1'"):
        table.read()


def test_a_number_in_a_label_is_no_part_of_a_list():
    sample = read("Group 1\n97.9 97.5\nGroup 2\n98.1", ALL_VALUES)
    assert sample.values.tolist() == TEMPERATURES
    assert left_out(sample) == [(1, "Group 1", Reason.TEXT), (3, "Group 2", Reason.TEXT)]


def test_a_space_may_follow_each_comma_between_whole_numbers():
    assert read("id, weight, height\n1, 3033, 51\n2, 987, 38", "weight").values.tolist() == [3033, 987]


def test_a_short_block_of_like_numbers_may_be_one_list():
    block = "97.9 97.5 98.1\n98.0 97.2 97.7\n"
    assert Source(block).table().is_open
    assert not Source(block * 100).table().is_open


def test_a_table_with_a_short_row_is_not_taken_for_a_list():
    with pytest.raises(AmbiguityError):
        read("1,97.9\n2\n3,98.1\n4,97.5")


def test_names_are_kept_exactly_and_repeats_told_apart():
    table = Source("![x](y) <b>a*b*c</b>,w,w,,w (2)\n1,2,3,4,5\n6,7,8,9,0").table()
    assert table.columns == ("![x](y) <b>a*b*c</b>", "w", "w (column 3)", "Column 4", "w (2)")
    assert read("![x](y) <b>a*b*c</b>\n1\n2").column == "![x](y) <b>a*b*c</b>"


def test_every_cell_left_out_is_reported_with_its_row():
    sample = read("w\nNA\n1\n.\nabout 2\ninf\n1e999\n2024-01-05\n#DIV/0!\n(4)\n30 kg\n5\nrefused")
    assert sample.values.tolist() == [1, 5]
    assert left_out(sample) == [
        (2, "NA", Reason.MISSING),
        (4, ".", Reason.MISSING),
        (5, "about 2", Reason.TEXT),
        (6, "inf", Reason.TEXT),
        (7, "1e999", Reason.TOO_LARGE),
        (8, "2024-01-05", Reason.TEXT),
        (9, "#DIV/0!", Reason.TEXT),
        (10, "(4)", Reason.TEXT),
        (11, "30 kg", Reason.UNIT),
        (13, "refused", Reason.TEXT),
    ]


@pytest.mark.parametrize("first", ["9o.7", "97..9", "<95", "inf", "NA", "about 97", "97.9 97.5"])
def test_a_bad_first_value_is_not_taken_for_a_header(first):
    assert [cell.text for cell in read(first + "\n97.5" * 30).left_out.cells] == [first]


@pytest.mark.parametrize(
    ("text", "row"),
    [("id,a,b\n1,2.5,3\n2,2,5,4\n3,1.5,5", "2 2 5 4"), ("id a b\n1 2.5 3\n2 4\n3 1.5 5", "2 4")],
)
def test_a_row_whose_cells_have_slipped_is_left_out(text, row):
    sample = read(text, "a")
    assert sample.values.tolist() == [2.5, 1.5]
    assert left_out(sample) == [(3, row, Reason.MISALIGNED)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "No numbers"),
        ("a,b\n", "No numbers"),
        ('a,b\n"x,1\ny,2\nz",3\n', "quotation mark"),
        ("a,b\nx,97,9\ny,97,5\nz,98,1", "wrong number of cells"),
    ],
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text, "b")


def test_doubtful_numbers_are_kept_and_pointed_out():
    assert "1 1/2" in read("1 1/2\n2 1/4").notes[0]
    assert "Row 5, “18”, was kept" in read("3\n4\n5\n6\n18").notes[0]
    assert "999" in read("w\n1\n2\n3\n999").notes[0]
    table = Source("3\n4\n-999\n6").table()
    assert "-999" in table.read().notes[0]
    assert table.read(missing=[-999]).values.tolist() == [3, 4, 6]


def test_other_columns_settle_the_decimal_mark_with_a_note():
    sample = read("a;b\n3.400;1,5\n2.950;2,5", "a")
    assert sample.values.tolist() == [3400, 2950]
    assert "read as 3400" in sample.notes[0]


def test_a_column_that_starts_late_is_offered():
    assert Source("a,b\n" + "1,\n" * 2000 + "2,7\n3,8\n").table().columns == ("a", "b")


def test_the_report_is_bounded_and_the_counts_are_not():
    report = read("w\n" + "1\nx\nNA\n" * 500).left_out
    assert (report.total, report.missing, len(report.cells)) == (1000, 500, 200)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("name", ["Größe", "°F", "€", "t"])
def test_encodings_and_line_ends(encoding, end, name):
    sample = Source(end.join([name, "97°F", "–98°F"]).encode(encoding)).table().read()
    assert (sample.column, sample.unit, sample.values.tolist()) == (name, "°F", [97, -98])


def test_any_table_that_the_csv_module_writes_reads_back():
    rng = random.Random(1)
    styles = [("", "."), ("", ","), (",", "."), (".", ","), ("\u00a0", ","), (" ", ",")]
    for separator, (group, mark), width, titled, scale in itertools.product(
        ",;\t ", styles, (1, 2, 4), (False, True), (5, 500, 50_000)
    ):
        numbers = [[round(rng.gauss(scale, scale), 2) for _ in range(width)] for _ in range(8)]
        marks = str.maketrans({",": group, ".": mark})
        file = io.StringIO()
        file.write("Measurements of 2024\n\n" * titled)
        csv.writer(file, delimiter=separator).writerows(
            ["wxyz"[:width], *([f"{number:,.2f}".translate(marks) for number in row] for row in numbers)]
        )
        file.write("\nSource: our lab, 2024\n" * titled)
        assert read(file.getvalue(), width - 1).values.tolist() == [row[-1] for row in numbers], (
            file.getvalue()
        )


@settings(derandomize=True, max_examples=500, deadline=None)
@given(
    st.lists(st.sampled_from([*'12,;.\t \n\n"-#a(', "400", "2020", "NA", "Total", " kg", "# "]), max_size=25)
)
def test_any_text_gives_data_or_a_message(pieces):
    try:
        table = Source("".join(pieces)).table()
        outcome = table.read(table.suggested).n
    except InputError as error:
        outcome = len(str(error))
    assert outcome > 0


@pytest.mark.parametrize("gap", ["\n", ", "])
def test_the_limit_on_values_is_exact(gap):
    assert read(gap.join(["7"] * MAX_ROWS)).n == MAX_ROWS
    with pytest.raises(InputError, match="200,000"):
        read(gap.join(["7"] * (MAX_ROWS + 1)))


def test_too_many_bytes_are_refused():
    with pytest.raises(InputError, match="20 MB"):
        Source(b"1" * (MAX_BYTES + 1))


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("port,w\nHull,12\nSum,19\nLeeds,15\nMeanwood,11", [12, 19, 15, 11]),
        ("name,w\nAl,10\nBo,30\nCy,20", [10, 30, 20]),
        ("w\n10\n30\n26\n14\n20", [10, 30, 26, 14, 20]),
        ("w\n10\n30\n\n20\n41\n17", [10, 30, 20, 41, 17]),
        ("grade,w\ngood,10\npoor,30\naverage,20\naverage,27\naverage,12", [10, 30, 20, 27, 12]),
        ("name,w\nAl,12\nBo,19\nCy,15\nYhteensä,46", [12, 19, 15]),
        ("name,w\nAl,12\nBo,19\nCy,15\nKeskiarvo,15.33", [12, 19, 15]),
        ("id,w\n1,12\n2,19\n3,14\n合計,45\n平均,15", [12, 19, 14]),
        ("name,w\nMean,15\nAl,12\nBo,19\nCy,14", [12, 19, 14]),
        ("k,w\na,1\na,2\nTotal,3\nb,5\nb,9\nTotal,14\nTotal,17", [1, 2, 5, 9]),
        ("n\tw\nx\t3\t12\ny\t8\t19\nz\t1\t15", [12, 19, 15]),
        ("n;w\n9;3,5;12\n2;8;19\n5;1;15", [12, 19, 15]),
    ],
)
def test_a_row_is_left_out_only_by_arithmetic_and_by_standing_apart(text, kept):
    assert read(text, "w").values.tolist() == kept


def test_a_total_is_named_and_can_be_brought_back():
    text = "name,w\nAl,12\nBo,19\nTotal,31"
    assert left_out(read(text)) == [(4, "Total 31", Reason.SUMMARY)]
    assert read(text, totals=True).values.tolist() == [12, 19, 31]


@pytest.mark.parametrize(
    "text", ["name,w\nAl,12\nBo,19\nTotal,35", "town,n,w\nA,10,0.5\nB,30,0.1\nTotal,40,0.2"]
)
def test_a_total_that_does_not_add_up_is_asked_about(text):
    with pytest.raises(AmbiguityError, match=r"Row 4, “Total.*does not add up"):
        read(text, "w")
    assert (read(text, "w", totals=False).n, read(text, "w", totals=True).n) == (2, 3)


def test_random_tables_with_gaps_and_names_lose_no_value():
    rng = random.Random(2)
    for _ in range(300):
        values = [round(rng.gauss(50, 8), rng.choice([1, 2])) for _ in range(rng.randint(3, 30))]
        rows = [
            f"{rng.choice(['SD', 'Max', 'Min', 'N', 'Ann'])},{value}" + "\n" * (rng.random() < 0.1)
            for value in values
        ]
        sample = read("\n".join(["name,w", *rows]))
        assert sample.n + sample.left_out.total == len(values)
        assert sample.values.tolist() == values, rows


@pytest.mark.parametrize("first", ["id", "Year", "ticket"])
def test_a_table_opens_on_a_measurement(first):
    rows = [
        f"{key},{size}"
        for key, size in zip([1990, 1994, 1995, 2003, 2010, 2021], [3, 9, 4, 8, 8, 5], strict=True)
    ]
    assert Source("\n".join([f"{first},size", *rows])).table().suggested == "size"


def test_a_table_can_be_turned_on_its_side():
    assert read("Survey\nname,Al,Bo,Cy\nw,12,19,15\nh,1,2,4", "w", sideways=True).values.tolist() == [
        12,
        19,
        15,
    ]


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1250", "Ťažký"), ("cp1251", "Ђорђе"), ("shift_jis", "山田"), ("gbk", "张伟")]
)
def test_numbers_are_read_whatever_the_names_are_written_in(encoding, name):
    assert Source(f"{name};w\n{name};1,5\n{name};2,5".encode(encoding)).table().read().mean == 2


def test_a_picture_is_not_data():
    with pytest.raises(InputError, match="not a table"):
        read('<svg width="100" height="50">\n<path d="M 10 20 L 30 40"/>\n</svg>')


SIX = "name,w\nAna,78\nBen,85\nCy,92\nDee,64\nEli,71\nFay,88\n"


@pytest.mark.parametrize(
    "text",
    [
        *(
            SIX + foot
            for foot in ("Median,81.5\nMean,79.67\nRange,28", "Highest,92\nLowest,64\nAverage,79.67")
        ),
        *(
            SIX + foot
            for foot in ("Gemiddelde,79.67\nSD,10.7\nBereik,28", "\nGemiddelde,80", "Count,6\nSum,478")
        ),
        *(SIX.replace("w\n", f"w\n{top}\n") for top in ("Mean,79.67\nSD,10.71", "Insgesamt,478")),
        "g,w\nA,78\nA,85\nA,92\nMean,85\nSD,7\n\nB,64\nB,71\nB,88\nMean,74.3\nSD,12.3",
        "g,w\nA,78\nA,85\nA,92\nRazem,255\nB,64\nB,71\nB,88\nRazem,223\nOgółem,478",
        "g,w\nA,78\nA,85\nMean A,81.5\nB,92\nB,64\nB,71\nB,88\nMean B,78.75\nOverall mean,79.7",
        "g,w\nA,78\nA Total,78\nB,85\nB,92\nB,64\nB,71\nB,88\nB Total,400\nGrand Total,478",
        "w\n78\n85\n92\n64\n71\n88\n79.6666666667\n10.7082522695",
    ],
)
def test_summaries_of_many_kinds_are_left_out(text):
    assert read(text, "w").values.tolist() == [78, 85, 92, 64, 71, 88]


@pytest.mark.parametrize(
    "rows",
    [
        "good,8\npoor,3\naverage,6\ngood,9\npoor,2",
        "Up,4\nJaws,5\nCars,3\nMean Girls,4\nShrek,5\nElf,3",
        "Homework,2\nSocial media,2\nSleep,8",
        "Ana,3\nBen,4\nCy,5\n\nDee,4\nEli,5\nFay,3",
        "A,0\nA,0\nA,0\n\nB,0\nB,2\nB,1",
        "Ana,7\nBen,8\nCy,6\nDee,9\nEli,7.5",
        "Ana,1\nBen,0\nCy,2\nDee,3",
    ],
)
def test_a_value_that_adds_up_by_chance_stays(rows):
    assert read("name,w\n" + rows).values.tolist() == [
        float(row.split(",")[1]) for row in rows.splitlines() if row
    ]


def test_groups_of_ratings_with_gaps_lose_no_value():
    rng = random.Random(3)
    for number in range(300):
        groups = [[rng.randint(1, 5) for _ in range(rng.randint(3, 5))] for _ in range(3)]
        rows = [
            "\n".join(f"p{at}x{place},{y}" if number % 2 else str(y) for place, y in enumerate(each))
            for at, each in enumerate(groups)
        ]
        text = "name," * (number % 2) + "w\n" + "\n\n".join(rows)
        assert read(text).values.tolist() == [y for each in groups for y in each], text


@pytest.mark.parametrize(
    "header", ["ID,Body mass index", "StudentID,Steps per day", "Matrikelnummer,Number of pets"]
)
def test_an_unsorted_id_is_known_by_its_name(header):
    assert Source(f"{header}\n4412,8\n3321,6\n5521,9").table().suggested == header.split(",")[1]


def test_a_short_row_offers_no_column_of_its_own():
    assert read("Trial 1: 9.81\nTrial 2: 9.79\nTrial 3: 9.86\nAverage: 9.82").values.tolist() == [
        9.81,
        9.79,
        9.86,
    ]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        (SIX + "Keskiarvo,79.7", "Row 8, “Keskiarvo 79.7”"),
        (SIX + "\nMedian,81.5", "Row 9, “Median 81.5”"),
        (SIX + "\nMin,64\nMax,92", "Row 10, “Max 92”"),
        (SIX + "Total,478\nPass mark,50", "Row 9, “Pass mark 50”"),
        (SIX + "\nPass mark,50", "Row 9, “Pass mark 50”"),
        ("name,id,w\nPoints Possible,,100\nAl,41,78\nBo,17,85\nCy,23,64", "Row 2, “Points Possible 100”"),
        ("name,w,x\nA,4,7\nB,5,8\nC,3,8\nD,4,6\nGemiddelde,4,7.25", "Row 6, “Gemiddelde 4 7.25”"),
    ],
)
def test_a_row_that_is_only_set_apart_or_only_adds_up_is_kept_and_pointed_out(text, row):
    sample = read(text, "w")
    assert sample.notes == (f"{row}, was kept, but may be a summary and not a value.",)
    assert not any(row.startswith(f"Row {cell.row},") for cell in sample.left_out.cells)


def test_an_ordinary_table_gets_no_note():
    assert read(SIX).notes == ()


def test_chosen_rows_are_named_and_only_their_cells_are_reported():
    table = Source("sex,w\nF,55\nM,75\nf ,61\nM,heavy\nF,NA").table()
    sample = table.read("w", where=("sex", "F"))
    assert (sample.values.tolist(), left_out(sample)) == ([55, 61], [(6, "NA", Reason.MISSING)])
    assert sample.notes == ("Only the rows where sex is “F” were read.",)
