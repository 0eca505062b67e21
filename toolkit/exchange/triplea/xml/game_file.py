"""What a game file declares, in TripleA's own terms."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from toolkit.exchange.triplea.xml.attachments import Attachment, Option, read_attachments
from toolkit.exchange.triplea.xml.document import Element, parse
from toolkit.rules.errors import suggest

MONEY = "PUs"
NOBODY = ""
"""The owner of neutral units and land."""
_NEUTRAL = "Neutral"


class GameFile:
    def __init__(self, content: bytes) -> None:
        self.document = parse(content)
        self.root = root = self.document.root
        self.players = self._declared("playerlist", "player")
        if not self.players:
            raise root.error("This game has no players. Add a <playerList> with a <player>.")
        self.units = self._declared("unitlist", "unit")
        self.territories = self._declared("map", "territory")
        self.terrains = self._declared("territoryeffectlist", "territoryeffect")
        self.resources = dict.fromkeys([MONEY, *self._declared("resourcelist", "resource")])
        self.properties = {
            entry.get("name"): entry for entry in root.all("propertylist", "property")
        }
        self.die = sides.integer("value") if (sides := root.first("dicesides")) else 6

        self._attachments = read_attachments(root)
        self.by_kind: dict[str, list[Attachment]] = defaultdict(list)
        for attachment in self._attachments.values():
            self.by_kind[attachment.kind].append(attachment)
        self._check_targets()
        self._with: dict[tuple[str, ...], list[str]] = {}

        self.alliances: dict[str, dict[str, Element]] = {player: {} for player in self.players}
        for entry in root.all("playerlist", "alliance"):
            self.alliances[self.name_in(entry, "player")][entry.need("alliance")] = entry
        self.claims = {
            self.name_in(entry, "territory"): entry
            for entry in root.all("initialize", "ownerinitialize", "territoryowner")
        }
        self.owners = {
            name: owner for name, entry in self.claims.items() if (owner := self.owner_in(entry))
        }
        self.forces: dict[str, dict[str, Counter[str]]] = {}
        for entry in root.all("initialize", "unitinitialize", "unitplacement"):
            owner = self.owner_in(entry)
            here = self.forces.setdefault(self.name_in(entry, "territory"), {})
            unit = self.name_in(entry, "unitType", "unit")
            here.setdefault(owner, Counter())[unit] += max(0, entry.integer("quantity"))

    def attachment(self, kind: str, target: str) -> Attachment:
        """The one that TripleA looks up by name, such as a unit's `unitAttachment`."""
        name = kind[0].lower() + kind[1:]
        return self._attachments.get((kind, target, name)) or Attachment(
            kind, name, target, [], None
        )

    def unit(self, name: str) -> Attachment:
        return self.attachment("UnitAttachment", name)

    def territory(self, name: str) -> Attachment:
        return self.attachment("TerritoryAttachment", name)

    def units_with(self, *switches: str) -> list[str]:
        """The units with a switch on, directly or by one of the shorthands that follow it."""
        if switches not in self._with:
            self._with[switches] = [name for name in self.units if self.unit(name).flag(*switches)]
        return self._with[switches]

    def triggers(self) -> list[Attachment]:
        """Those that TripleA runs: none, unless the game switches them on."""
        return self.by_kind["TriggerAttachment"] if self.is_on("Use Triggers") else []

    def is_water(self, territory: str) -> bool:
        return self.territories[territory].get("water").strip().lower() == "true"

    def setting(self, name: str) -> str:
        if (entry := self.properties.get(name)) is None:
            return ""
        inner = entry.first("value")
        return (inner.text if inner else entry.get("value")).strip()

    def is_on(self, *names: str) -> bool:
        """Whether any of these game properties is true."""
        return any(self.setting(name).lower() == "true" for name in names)

    def number(self, name: str, default: int) -> int:
        text = self.setting(name)
        return self.properties[name].as_integer(text, name) if text else default

    def steps(self) -> list[tuple[str, str, Element]]:
        """The players' steps in order, each with its delegate's class."""
        classes = {
            entry.get("name"): entry.get("javaClass").rpartition(".")[2].strip()
            for entry in self.root.all("gameplay", "delegate")
        }
        return [
            (self.name_in(step, "player"), classes.get(step.get("delegate"), ""), step)
            for step in self.root.all("gameplay", "sequence", "step")
            if step.get("player")
        ]

    def name_in(self, element: Element, attribute: str, kind: str = "") -> str:
        """An attribute that must name something declared."""
        kind = kind or attribute
        return known(element.need(attribute), kind, self._names(kind), element)

    def owner_in(self, element: Element) -> str:
        owner = element.get("owner")
        if not owner or self._is_nobody(owner):
            return NOBODY
        return known(owner, "player", self.players, element)

    def _is_nobody(self, name: str) -> bool:
        """TripleA knows a player called Neutral, whom a file need not declare."""
        return name == _NEUTRAL and name not in self.players

    def names_in(self, options: Iterable[Option], kind: str) -> list[str]:
        """The entries of list options, which must name something declared."""
        found = (name for option in options for name in self.checked(option.parts, kind, option))
        return list(dict.fromkeys(found))

    def checked(self, names: Iterable[str], kind: str, option: Option) -> list[str]:
        declared = self._names(kind)
        return [
            known(name, kind, declared, option.element)
            for name in names
            if not (kind == "player" and self._is_nobody(name))
        ]

    def _names(self, kind: str) -> Collection[str]:
        declared: dict[str, Collection[str]] = {
            "player": self.players,
            "unit": self.units,
            "territory": self.territories,
            "resource": self.resources,
            "territory effect": self.terrains,
        }
        return declared[kind]

    def _declared(self, *tags: str) -> dict[str, Element]:
        return {entry.need("name"): entry for entry in self.root.all(*tags)}

    def _check_targets(self) -> None:
        for kind, attachments in self.by_kind.items():
            if noun := TARGETS.get(kind):
                declared = self._names(noun)
                for attachment in attachments:
                    known(attachment.target, noun, declared, attachment.element or self.root)


TARGETS = {
    "UnitAttachment": "unit",
    "UnitSupportAttachment": "unit",
    "TerritoryAttachment": "territory",
    "TerritoryEffectAttachment": "territory effect",
    "TechAttachment": "player",
    "PlayerAttachment": "player",
    "RulesAttachment": "player",
    "TriggerAttachment": "player",
}
"""What each class of attachment is attached to."""


def known(name: str, kind: str, declared: Collection[str], element: Element) -> str:
    if name not in declared:
        raise element.error(f"There is no {kind} {name[:80]!r}. {suggest(name, declared)}")
    return name
