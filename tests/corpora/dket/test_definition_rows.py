from nl2fol.corpora.dket.definition_rows import content_tags


def test_a_noun_that_formulas_mostly_leave_out_is_no_content_word():
    hums = {
        "text": "fly are something that hum",
        "tags": "NN VBP NN WDT VB",
        "formula": "fly := E hum . ( T )",
    }
    flies = {"text": "something fly", "tags": "NN VB", "formula": "something := E fly . ( T )"}
    assert content_tags([hums, hums, flies]) == {"fly": "NN|VB", "hum": "VB"}
