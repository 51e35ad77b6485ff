import pytest

from nl2fol.english import lexicon


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("bee", "bees"),
        ("leaf", "leaves"),
        ("mouse", "mice"),
        ("body", "bodies"),
        ("bacterium", "bacteria"),
        ("species", "species"),
        ("virus", "viruses"),
        ("axis", "axes"),
        ("glass", "glasses"),
        ("osteoclast", "osteoclasts"),
        ("nanobody", "nanobodies"),
        ("toolbox", "toolboxes"),
    ],
)
def test_singular_inverts_plural(one, many):
    assert (lexicon.plural(one), lexicon.singular(many), lexicon.singular(one)) == (many, one, one)


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("people", "person"),
        ("data", "data"),
        ("physics", "physics"),
        ("gas", "gas"),
        ("club-foot", "club-foot"),
        ("sea-mice", "sea-mouse"),
        ("proteomics", "proteomics"),
        ("apoptosis", "apoptosis"),
        ("trabeculae", "trabecula"),
        ("bee's", "bee's"),
        ("ph", "ph"),
        ("-", "-"),
        ("s", "s"),
        ("NUM", "NUM"),
    ],
)
def test_singular(word, expected):
    assert lexicon.singular(word) == expected


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("has", "have"),
        ("carries", "carry"),
        ("lays", "lay"),
        ("lay", "lay"),
        ("lives", "live"),
        ("containing", "contain"),
        ("phosphorylates", "phosphorylate"),
        ("phosphorylate", "phosphorylate"),
    ],
)
def test_base_verb(word, expected):
    assert lexicon.base_verb(word) == expected


@pytest.mark.parametrize(
    ("verb", "forms"),
    [
        ("eat", ("ate", "eaten", "eating")),
        ("use", ("used", "used", "using")),
        ("cut", ("cut", "cut", "cutting")),
        ("eats", (None, None, None)),
    ],
)
def test_verb_forms(verb, forms):
    assert (
        lexicon.past_tense(verb),
        lexicon.past_participle(verb),
        lexicon.present_participle(verb),
    ) == forms


@pytest.mark.parametrize(
    ("token", "value"),
    [
        ("8", 8),
        ("0", 0),
        ("eight", 8),
        ("twenty-four", 24),
        ("ninety", 90),
        ("hundred", 100),
        ("2.5", None),
        ("²", None),
        ("NUM", None),
        ("leg", None),
        pytest.param("9" * 5000, None, id="too long"),
    ],
)
def test_number_of(token, value):
    assert lexicon.number_of(token) == value
