"""The words that the grammar knows by their spelling."""

from nl2fol.logic.formula import Comparison


def _set(words: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in words.split())


def _table(**spellings: str) -> dict[str, str]:
    return {spelling: name.strip("_") for name, words in spellings.items() for spelling in _set(words)}


PREPOSITIONS = _set("""
    aboard about above across after against along alongside amid among around as at atop before behind below
    beneath beside between beyond by despite down during for from in including inside into like near of off
    on onto out outside over past per since than through throughout till to toward towards under underneath
    unlike until up upon versus via with within without according_to ahead_of along_with because_of due_to
    in_addition_to in_front_of in_spite_of instead_of inside_of out_of outside_of next_to on_behalf_of
    on_top_of prior_to rather_than regardless_of such_as thanks_to
""")
FUSED = _set("of for to about against between toward towards")
"""These complete a noun: `FriendOf(x, y)`. The others say something of the thing: `Cat(x) ∧ In(x, y)`."""
BE = _set("is are was were am 's")
MODALS = _table(
    can="can could", must="must shall", should="should ought_to", may="may", _="will would do does did"
)
DETERMINERS = _table(
    every="every all each all_the all_of_the each_of_the every_one_of_the all_of each_of",
    some="some some_of_the some_of certain",
    no="no none_of_the none_of not_a_single",
    any="any any_of_the",
    a="a an another one_of_the one_of",
    the="the this that",
    these="these those",
)
QUANTIFIERS = _table(
    every="everyone everybody everything those",
    some="someone somebody something",
    no="nobody nothing no_one no-one noone",
    any="anyone anybody anything",
)
"""A determiner and its noun in one word."""
PRONOUNS = _set("i me we us you he him she her it they them")
REFLEXIVES = _set("myself ourselves yourself yourselves himself herself itself themselves themself oneself")
POSSESSIVES = _set("my our your his her its their")
RELATIVES = _set("who that which whom")
COMPARISONS: dict[str, tuple[Comparison, int]] = {
    **dict.fromkeys(_set("at_least no_fewer_than no_less_than a_minimum_of"), ("≥", 0)),
    **dict.fromkeys(_set("at_most no_more_than not_more_than up_to a_maximum_of"), ("≤", 0)),
    **dict.fromkeys(_set("exactly precisely only just one_and_only"), ("=", 0)),
    **dict.fromkeys(_set("more_than over"), ("≥", 1)),
    **dict.fromkeys(_set("fewer_than less_than under"), ("≤", -1)),
}
"""Before a number: how the count compares with it, and what to add to it first."""
SYNONYMS = _table(
    if_="provided_that provided providing_that as_long_as so_long_as whenever on_condition_that in_case "
    "on_the_condition_that in_the_event_that assuming_that if_and_when every_time",
    iff="if_and_only_if if_,_and_only_if_, exactly_when just_in_case when_and_only_when precisely_when",
    onlyif="only_if only_when",
    unless="except_when except_if but_not_if but_not_when",
    implies="implies_that which_implies_that",
    and_="as_well_as & and_also and_then",
    but="yet but_also and_yet",
    whereas="although though even_though",
    not_="never no_longer",
    both="not_only",
    except_="except_for other_than apart_from excluding",
    to="in_order_to",
    untrue="it_is_not_the_case_that it_is_not_true_that it_is_false_that it_is_untrue_that "
    "it_is_never_the_case_that it_'s_not_true_that it_'s_not_the_case_that it_'s_false_that",
    _="it_is_true_that it_is_the_case_that it_follows_that in_fact of_course as_a_result at_all",
)
IDLE = _set("""
    also always still ever already currently now indeed actually definitely certainly necessarily therefore
    thus hence however moreover furthermore additionally consequently nevertheless likewise surely inevitably
    automatically invariably
""")
"""They add nothing to a formula that has no time in it."""
NEGATIONS = _set("not no never neither nor none nobody nothing")
NOT_TOGETHER = "it cannot rule two things out only together; write 'not both' with no modal verb"
ADVERBS = _set("enough again too together first much away back alone well somewhere here")
TIMES = _set("day night morning evening week weekend month year summer winter hour")
HEDGES = _set("""
    usually typically generally normally mostly ordinarily probably possibly perhaps maybe might
    likely unlikely presumably tend tends tended hardly scarcely
""")
FREQUENCIES = _set("""
    often commonly mainly chiefly largely primarily sometimes rarely seldom frequently occasionally
""")
SHARES = _set("""
    most many few lot lots majority minority half percent percentage third quarter plenty number numerous
    various
""")
PEOPLE = _set("person individual")
UNITS = _set("""
    second minute hour day week month year decade century dollar euro pound cent percent % degree point credit
    meter metre kilometer kilometre km mile foot inch centimeter cm kilogram kg gram ton liter litre gallon
    time calorie watt volt acre word page million billion thousand
""")
"""A number before one of these is a measure, not a count of things."""
MUTUAL = _table(
    of="friend sibling cousin neighbour neighbor colleague classmate roommate twin partner enemy rival",
    to="married related similar equal parallel identical adjacent connected",
    from_="different distinct",
)
"""Said of two things, these relate them, by this preposition."""
UNMARKED_PLURALS = _set("fish sheep deer moose salmon trout cattle species aircraft offspring staff police")
WISHES = _set("want need seek lack look search wish hope wait require deserve imagine resemble desire owe")
"""Their objects need not exist."""
KINDS = _set("""
    team band club company school university student film movie book novel album song series game sport event
    city town building park plant tree car vehicle plane engine machine device tool system product problem
    course class card juice room shop store station paper article report
""")
"""A compound that ends in one of these, or in a word for a doer, is of that kind. A sea lion is no lion."""
GIVING = _set("give send show tell teach offer lend sell hand pass owe pay award grant bring")
CIRCUMSTANCES = _set("in at on during with before after since")
NOT_QUITE = _set("""
    former previous suspected accused deputy fake false alleged potential possible future toy artificial
    imaginary fictional would-be counterfeit ex so-called prospective aspiring retired vice almost nearly
    allegedly supposedly apparently potentially seemingly partly partially rarely formerly previously
    reportedly falsely
""")
"""What is so described need not be the thing itself."""
RELATIVE = _set("good bad great poor skilled excellent best worst first last only main same other most")
"""A good singer who also cooks need not be a good cook."""
WEATHER = _set("rain snow hail drizzle sleet pour overcast humid sunny cloudy rainy windy foggy snowy stormy")
AMBIENT = WEATHER | _set("""
    storm freeze thunder cold hot warm dark night day summer winter spring autumn weekend weekday holiday
    monday tuesday wednesday thursday friday saturday sunday late noon morning evening
""")
"""After "it is", these too speak of no thing, unless one was mentioned."""
ALL = frozenset(
    word
    for table in (
        PREPOSITIONS,
        BE,
        MODALS,
        DETERMINERS,
        QUANTIFIERS,
        PRONOUNS,
        REFLEXIVES,
        POSSESSIVES,
        RELATIVES,
        COMPARISONS,
        SYNONYMS,
        IDLE,
        NEGATIONS,
        _set("whoever whatever whose whereas unless otherwise either implies be been being"),
    )
    for phrase in table
    for word in phrase.split()
)
"""Each word of the closed classes, and of their phrases."""
