"""Who or what a mention stands for: a person's variable, a thing of the event, or a new thing."""

from dataclasses import dataclass, field

from nl2fol.atomic.sound.clause_atoms import Part
from nl2fol.atomic.sound.noun_phrases import Mention, is_human
from nl2fol.atomic.sound.word_classes import INDEFINITES, among

PEOPLE = ("x", "y", "z", "u")

_FROM_ANOTHER = among("attention help permission approval advice trust number opinion forgiveness reaction")
_NEW = among("another more other different next second")
_UNRESOLVED = among("there that this these those a an the some any all every each both no")
_WEATHER = among("raining rain snowing snow late early dark cold hot night time outside winter noisy loud")
_ABOUT_EVENT = among("do doing did done thank thanks thanked apologize regret")
_ABOUT_OTHER = among("ask asks if whether sure hope why see hear listen help")
_TO_PERSON = among("let tell want allow give make ask help stop keep to at with from for")
_WITH = among("with")
_GAINS = among("make gain get find meet")
_SPEAKER = among("i me my we us our")
_POSSESSIVE = among("his her their thier")


@dataclass(frozen=True, slots=True, eq=False)
class Thing:
    name: tuple[str, ...]
    owner: "Referent | None" = None
    of: "Referent | None" = None
    definite: bool = False
    plural: bool = False
    blank: bool = False

    @property
    def human(self) -> bool:
        return is_human(self.name)


Referent = str | Thing
"""A person's variable, or a thing."""


@dataclass(slots=True)
class Discourse:
    """What has been mentioned so far."""

    holder: Referent
    people: frozenset[str] = frozenset()
    """The persons of the event."""
    known: tuple[Thing, ...] = ()
    """The things of the event."""
    wishing: bool = False
    quoting: bool = False
    """A clause's own subject is its second argument."""
    in_event: bool = False
    seen: dict[Mention, Referent | None] = field(default_factory=dict)
    things: list[Thing] = field(default_factory=list)
    _parts: list[Part] = field(default_factory=list)
    _at: int = 0

    def resolve(self, parts: list[Part]) -> list[Referent | None]:
        """A clause's mentions, subject first. None is a pronoun that stands for nothing mentioned."""
        self._parts = parts
        found: list[Referent | None] = []
        for at, part in enumerate(parts):
            if isinstance(part, Mention):
                self._at = at
                found.append(self._refer(part, found[1:] if self.quoting else found))
        return found

    def _follows(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self._parts[: self._at])

    def _refer(self, mention: Mention, before: list[Referent | None]) -> Referent | None:
        if mention not in self.seen:
            self.seen[mention] = (
                self._pronoun(mention.pronoun, before) if mention.pronoun else self._thing(mention, before)
            )
        return self.seen[mention]

    def _pronoun(self, word: str, before: list[Referent | None]) -> Referent | None:
        subject = before[0] if before and before[0] else self.holder
        if word in ("x", "y", "z"):
            return word
        if word == "holder":
            return self.holder
        if word == "others":
            return "u"
        if word == "its" and before and isinstance(before[-1], Thing):
            return before[-1]
        if word in ("it", "its"):
            return None if self._is_dummy(before) else self._it(before)
        if word in _UNRESOLVED:
            return None
        if word.endswith(("self", "selves")):
            told = len(before) > 1 and before[-1] in PEOPLE and (self.wishing or subject not in PEOPLE)
            return before[-1] if told else subject
        if word in _SPEAKER and (self.in_event or "u" in self.people):
            return "u"
        if isinstance(self.holder, Thing):
            return self._them(before) or "u" if word in ("they", "them", "their") else "u"
        if word in ("he", "she", "they"):
            return self._nominative(word, before)
        if word in ("him", "her", "them", "person", "you", "thee") and before:
            return self._accusative(word, subject, before)
        return self.holder

    def _is_dummy(self, before: list[Referent | None]) -> bool:
        """`it is raining`, `do it again` and `thank him for it` speak of no thing."""
        if "raining" in self._parts:
            return True
        return self._follows(_ABOUT_EVENT) if before else not _WEATHER.isdisjoint(self._parts)

    def _it(self, before: list[Referent | None]) -> Thing | None:
        for thing in (*reversed(self.things), *self.known):
            if not (thing.plural or thing in before or (thing.human and len(thing.name[-1]) > 3)):
                return thing
        if self.in_event:
            self.things.append(Thing((), definite=True))
            return self.things[-1]
        return None

    def _them(self, before: list[Referent | None]) -> Thing | None:
        things = (*reversed(self.things), *self.known)
        return next((thing for thing in things if thing.plural and thing not in before), None)

    def _other(self) -> Referent | None:
        """The other party to the event."""
        if self.holder != "x":
            return "x"
        human = next((thing for thing in self.known if thing.human), None)
        if ("y" in self.people or "y" in self.seen.values()) and not (human and human.owner == "y"):
            return "y"
        return human

    def _nominative(self, word: str, before: list[Referent | None]) -> Referent:
        named = [part.pronoun for part in self._parts if isinstance(part, Mention)]
        if not before and self.holder in named:
            return self._other() or "u"  # `they do not trust PersonX`
        if before and (owner := _owning_person(before[0])):
            return owner
        if self.quoting and not before and word == "they" and self.things:
            return self._them(before) or self.holder
        if before and self.holder == "u" and word != "they":
            return "x"
        if not before or before[0] != self.holder or not self._follows(_ABOUT_OTHER) or self.quoting:
            return self.holder
        addressed = before[-1] if len(before) > 1 and _is_someone(before[-1]) else None
        if addressed == "u" and word != "they":
            return self.holder
        return addressed or self._other() or self.holder

    def _accusative(self, word: str, subject: Referent, before: list[Referent | None]) -> Referent:
        other = self._other()
        if subject != self.holder:
            plural = self._them(before) if word == "them" and not self._follows(_TO_PERSON) else None
            if plural and plural in self.known and not plural.human:
                return plural
            return _owning_person(subject) or self.holder
        if other and len(before) > 1 and before[-1] == self.holder:
            return other  # `tells PersonY they love them`
        if word != "person" and any(map(_is_someone, before[1:])):
            return self.holder
        if word == "them" and (plural := self._them(before)):
            nearer = plural in self.things or (self.holder == "x" and plural.owner == "y")
            if other is None or nearer:
                return plural
        if other is not None:
            return other
        blank = next((thing for thing in self.known if not thing.name), None)
        return blank or (self.holder if self.quoting and self._follows(_WITH) else "u")

    def _thing(self, mention: Mention, before: list[Referent | None]) -> Thing:
        owner = self._owner(mention, mention.owner, before) if mention.owner else None
        of = self._refer(mention.of, before or [self.holder]) if mention.of else None
        name = mention.name
        if name and name[-1] not in INDEFINITES and of is None:
            for thing in (*self.known, *(self.things if mention.definite else ())):
                gained = mention.plural and not mention.definite and thing.owner and self._follows(_GAINS)
                if _is_same(mention, owner, thing) and thing not in before and not gained:
                    return thing
        thing = Thing(name, owner, of, mention.definite, mention.plural, mention.blank)
        self.things.append(thing)
        return thing

    def _owner(self, owned: Mention, owner: Mention, before: list[Referent | None]) -> Referent | None:
        if owner.pronoun == "one":
            return self.holder
        if owner.pronoun == "person":
            return self._other() or self.holder if before else self.holder
        if owner.pronoun not in _POSSESSIVE or isinstance(self.holder, Thing):
            return self._refer(owner, before)
        for thing in self.known:
            if thing.owner and thing.name[-1:] == owned.name[-1:] and thing.owner == self.holder:
                return thing.owner
        if len(before) > 1 and before[-1] in PEOPLE:
            return before[-1]
        for thing in self.known:
            if thing.owner and thing.name[-1:] == owned.name[-1:]:
                return thing.owner
        if self.wishing and owned.name and owned.name[-1] in _FROM_ANOTHER and self.holder == "x":
            return self._other() or self.holder
        if owned.name == ("hand",) and "shake" in self._parts:
            return self._other() or self.holder
        own = owner.pronoun == "her" or self.holder == "u"
        if before and (before[0] in PEOPLE or (own and _is_someone(before[0]))):
            return before[0]
        return (_owning_person(before[0]) if before else None) or self.holder


def _owning_person(referent: Referent | None) -> str | None:
    """The `y` of `PersonY's doctor`."""
    return referent.owner if isinstance(referent, Thing) and isinstance(referent.owner, str) else None


def _is_someone(referent: Referent | None) -> bool:
    return isinstance(referent, str) or (referent is not None and referent.human)


def _is_same(mention: Mention, owner: Referent | None, thing: Thing) -> bool:
    """A repeated noun is the same thing, unless a new modifier, owner or number sets it apart."""
    if thing.name[-1:] != mention.name[-1:] or not set(mention.name) <= set(thing.name):
        return False
    if not mention.definite and (mention.plural != thing.plural or mention.name[0] in _NEW):
        return False
    if owner is None:
        return mention.definite or thing.owner is None or mention.bare
    return owner == thing.owner or thing.owner is None
