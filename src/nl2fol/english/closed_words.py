"""The closed classes of English: words that build a sentence's logic, and are known by their spelling."""

from nl2fol.english.meaning import Modality


def listed(words: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in words.split())


def table(**spellings: str) -> dict[str, str]:
    return {spelling: name.strip("_") for name, words in spellings.items() for spelling in listed(words)}


ARTICLES = listed("a an the")
DETERMINERS = table(
    every="every all each both",
    some="some certain various several",
    no="no none neither",
    any="any either whichever whatever",
    a="a an another one",
    the="the this that these those such said",
)
QUANTIFIERS = table(
    every="everyone everybody everything all each whoever whatever whomever those",
    some="someone somebody something",
    no="nobody nothing none noone no-one",
    any="anyone anybody anything",
)
"""A determiner and its noun in one word."""
SHARES = listed("most many few much lot lots majority minority half plenty numerous")
PLENTY = listed("many lot lots plenty numerous number")
"""The shares that say at least that there are some."""
SPEAKER = table(me="i me my myself mine", us="we us our ourselves ours")
HEARER = listed("you your yourself yourselves yours oneself")
PRONOUNS = table(
    he="he him his himself",
    she="she her herself",
    it="it its itself",
    they="they them their themselves themself",
)
RELATIVES = listed("who whom which that whose")
GENDERED = table(
    he="man boy son father brother husband uncle king nephew grandson grandfather gentleman mr. boyfriend",
    she="woman girl daughter mother sister wife aunt queen niece granddaughter grandmother lady actress "
    "widow mrs. ms. girlfriend",
)

MODALS: dict[str, Modality] = {
    **dict.fromkeys(("must", "shall"), "must"),
    **dict.fromkeys(("should", "ought"), "should"),
    **dict.fromkeys(("can", "could"), "can"),
    "may": "may",
    "might": "might",
}
BEFORE_INFINITIVE = table(
    must="have need require oblige obligate got",
    should="ought suppose advise recommend",
    may="allow permit entitle authorize authorise eligible entitled free allowed permitted",
    can="able capable",
    cannot="unable incapable",
    forbidden="prohibit forbid ban bar forbidden prohibited",
    done="manage happen go prove turn",
    undone="fail neglect",
)
"""What a verb or an adjective says of the infinitive after it. Most of the verbs do so in the passive."""
ACTIVE = listed("have need got ought manage happen go prove turn fail neglect")
POWERS = table(can="ability capability", may="right permission option")
"""After "has the"."""
FACTIVES = listed("know realize realise regret discover notice remember forget admit reveal")
LINKING = listed("consider deem regard class classify call know treat count")
"""In the passive, each is "is"."""
CONDITIONS = table(
    if_="if when whenever once where wherever",
    unless="unless",
    and_="although though whereas",
)
"""Words that open a clause, and how it joins the main one."""
REPHRASED = {
    (
        "if",
        "if",
    ): "provided_that providing_that as_long_as so_long_as on_condition_that in_case assuming_that "
    "on_the_condition_that in_the_event_that if_and_when every_time each_time as_soon_as "
    "provided_,_however_,_that",
    ("if", "even if"): "even_if even_when whether_or_not regardless_of_whether",
    (
        "if",
        "iff",
    ): "if_and_only_if if_,_and_only_if_, exactly_when just_in_case when_and_only_when precisely_when iff",
    ("if", "only if"): "only_if only_when only_where but_only_if but_only_when",
    ("unless", "unless"): "except_when except_if except_where but_not_if but_not_when unless_and_until",
    ("although", "although"): "even_though",
    ("and", "and"): "as_well_as but_also and_yet and_then",
    ("or", "and/or"): "and/or and_/_or or_/_and",
    ("both", "both"): "not_only",
    ("not", "not"): "no_longer anything_but",
    ("to", "in order to"): "in_order_to so_as_to",
    ("for", "for"): "in_order_for",
    ("no", ""): "not_a_single not_one_single",
    ("every", ""): "every_single each_and_every",
    ("some", "not all"): "some_but_not_all some_,_but_not_all_,",
    ("must not", "need"): "need_not",
    ("during", ""): "in_case_of in_the_event_of",
    ("nobody", "nobody"): "no_one",
    ("them", "each other"): "each_other one_another",
    ("several", "several"): "a_few at_least_a_few a_couple_of",
    (
        "except",
        "except",
    ): "except_for other_than apart_from aside_from excluding with_the_exception_of but_excluding",
    (
        "including",
        "example",
    ): "such_as including including_but_not_limited_to including_,_but_not_limited_to_, "
    "including_(_but_not_limited_to_)",
    ("without", "firm"): "instead_of rather_than",
    ("by", "by"): "no_later_than not_later_than on_or_before at_or_before",
    ("since", "since"): "no_earlier_than not_earlier_than on_or_after at_or_after",
    ("before", "before"): "prior_to",
    ("under", ""): "according_to in_accordance_with pursuant_to",
    ("for", ""): "on_behalf_of because_of",
    ("about", ""): "with_regard_to with_respect_to in_relation_to",
    ("despite", ""): "in_spite_of",
    ("despite", "regardless"): "regardless_of irrespective_of",
    ("near", ""): "in_front_of next_to on_top_of",
    ("from", ""): "out_of",
    ("", ""): "in_fact of_course as_a_result at_all in_addition_, in_the_same_time  it_follows_that in_turn",
}
"""Fixed phrases: the one word that the parser sees in their place, and their sense."""
IDLE = listed("""
    also always still ever already currently now indeed actually definitely certainly necessarily therefore
    thus hence however moreover furthermore additionally consequently nevertheless likewise surely inevitably
    invariably then too really truly simply just even yet again so nonetheless similarly accordingly anymore
""")
"""They add nothing to a formula that has no time in it."""
GUESSES = listed("""
    probably possibly perhaps maybe presumably likely unlikely hardly scarcely probability likelihood
""")
"""No formula says how likely a thing is."""
HEDGES = listed("""
    usually typically generally normally mostly ordinarily often commonly mainly chiefly largely primarily
    sometimes rarely seldom occasionally
""")
NOT_QUITE = listed("""
    almost nearly allegedly supposedly apparently potentially seemingly partly partially formerly previously
    reportedly falsely deputy toy vice ex suspected accused retired aspiring previous would-be non
""")
"""What is so described need not be so. WordNet gives the other adjectives of this kind."""
SHOUTED = listed("must not shall should may required recommended optional and or")
"""Specifications write these in capitals."""
LOGICAL = listed("not no never none nobody nothing neither nor unless if only except every")
UNREAL_CIRCUMSTANCES = listed("despite unlike like as than versus")
COMPLETING = listed("of for to about against between toward towards")
"""These complete a noun: `FriendOf(x, y)`. The others say something of the thing: `Cat(x) ∧ In(x, y)`."""
MUTUAL = table(
    of="friend sibling sister brother cousin neighbour neighbor colleague classmate roommate twin "
    "partner enemy rival",
    to="married related similar equal parallel identical adjacent connected",
    from_="different distinct",
)
"""Said of two things, these relate them, by this preposition."""
COMBINING = listed("mix combine link connect separate compare join merge distinguish")
"""The objects of these are taken together."""
STATES = listed("have own live like love hate know believe want need work belong contain")
WISHES = listed("want need seek lack wish hope require deserve imagine resemble desire owe request")
"""Their objects need not exist."""
PROVIDING = listed("provide send display show generate create give issue produce offer")
"""What is so done comes to be by it: "a receipt shall be issued" is not about every receipt."""
SOUGHT = listed("look search wait ask hope wish apply")
"""What comes after "for" with these need not exist."""
FICTIONS = listed("dream film movie story novel fiction theory imagination fantasy")
"""What is so "in" one of these need not be so."""
UNDOING = listed("forget refuse decline stop cease quit")
"""The verb after one of these does not hold."""
JOINTLY = listed("meet collide marry agree disagree argue gather")
"""With no object, these are said of a group and not of each member."""
UNREADABLE = listed("respectively versa conversely")
KINDS_OF = listed("kind type sort form")
ANY_THING = listed("thing one entity")
AMBIENT = listed("""
    rain snow hail drizzle pour overcast humid sunny cloudy rainy windy foggy snowy stormy freeze cold hot
    warm dark night day summer winter spring autumn weekend weekday holiday late noon morning evening
    monday tuesday wednesday thursday friday saturday sunday
""")
"""After "it is", these speak of no thing, unless one was mentioned."""
UNMARKED_PLURALS = listed(
    "fish sheep deer moose salmon trout cattle aircraft offspring staff police personnel"
)
