"""The vocabularies. A theme names objects, fields and verbs, and says nothing of what is legal.

| a field written as  | holds                                         |
|---------------------|-----------------------------------------------|
| `paid`              | a flag                                        |
| `size=small,large`  | a word                                        |
| `weight=1..9`       | a number                                      |
| `parked_at>city`    | one object; with `?` after it, one or none    |
| `needs>tool*`       | a set of objects                              |
| `roads~city`        | a set of objects that hold this one in return |

A field after `!` stays as it was dealt. Names are a pool of words, or a pattern in which `#` is a
random digit and `%` counts the objects.
"""

import re
from typing import NamedTuple


class Field(NamedTuple):
    name: str
    sort: str
    fixed: bool
    values: tuple = ()
    target: str = ""
    optional: bool = False
    mutual: bool = False


class Kind(NamedTuple):
    noun: str
    plural: str
    names: str
    fields: tuple[Field, ...]


class Theme(NamedTuple):
    intro: str
    #: The fields of the world itself.
    status: tuple[Field, ...]
    kinds: tuple[Kind, ...]
    #: Between braces is a kind, a field of words, or `amount`.
    verbs: str
    #: The kinds that stand on a map, and the verbs that move the first by a step and by a jump.
    placed: tuple[str, ...] = ()
    map_verbs: tuple[str, ...] = ()


def _field(text: str) -> Field:
    fixed, name, mark, rest = re.fullmatch(r"(!?)(\w+)([=>~]?)(.*)", text).groups()
    if not mark:
        return Field(name, "flag", bool(fixed), (False, True))
    if ".." in rest:
        low, high = map(int, rest.split(".."))
        return Field(name, "number", bool(fixed), tuple(range(low, high + 1)))
    if mark == "=":
        return Field(name, "word", bool(fixed), tuple(rest.split(",")))
    sort = "set" if mark == "~" or "*" in rest else "link"
    return Field(name, sort, bool(fixed), (), rest.rstrip("?*"), "?" in rest, mark == "~")


def _fields(text: str) -> tuple[Field, ...]:
    return tuple(map(_field, text.split()))


def _kind(nouns: str, names: str, fields: str) -> Kind:
    return Kind(*nouns.split(), names, _fields(fields))


THEMES = {
    "logistics": Theme(
        "You are the dispatcher of a freight company.",
        _fields("budget=0..20 permits=0..4 weather=clear,rain,snow"),
        (
            _kind(
                "parcel parcels",
                "PK###",
                "stage=new,packed,labelled !weight=1..9 !fragile insured loaded_on>truck? "
                "stored_in>city",
            ),
            _kind(
                "truck trucks",
                "truck%",
                "fuel=0..9 !capacity=1..3 !payload=6..16 serviced parked_at>city",
            ),
            _kind(
                "city cities",
                "Oslo Lyon Porto Turin Graz Ghent Basel Cork Split Malmo",
                "!toll=1..8 congested !roads~city",
            ),
        ),
        "load {parcel} onto {truck}; unload {parcel} from {truck}; drive {truck} to {city}; "
        "refuel {truck} with {amount}; inspect {parcel}; mark {parcel} as {stage}; invoice; "
        "deliver {parcel} by {truck} to {city}; transfer {parcel} from {truck} to {truck}",
        ("truck", "parcel"),
        ("steer {truck} {direction}", "park {truck} at {row} {column}"),
    ),
    "shop": Theme(
        "You are the support agent of an online shop.",
        _fields("vouchers=0..5 till=0..40 on_sale"),
        (
            _kind(
                "order orders",
                "W####",
                "status=pending,shipped,delivered,cancelled paid quantity=1..6 "
                "placed_by>customer item>product",
            ),
            _kind(
                "customer customers",
                "amara boris chen dalia emeka farid greta hiro ines jonas",
                "balance=0..30 !tier=basic,silver,gold verified !limit=1..3 wishlist>product*",
            ),
            _kind(
                "product products",
                "kettle lamp blender scarf tent router mug drill pillow",
                "!price=3..25 stock=0..8 !returnable !accessories~product",
            ),
        ),
        "ship {order}; refund {order} to {customer}; sell {product} to {customer}; audit; "
        "exchange {order} for {product}; restock {product} by {amount}; "
        "merge {order} into {order}; "
        "update {order} to {status}; reserve {amount} of {product} for {customer}",
    ),
    "rooms": Theme(
        "You are exploring an old house.",
        _fields("stamina=0..9 matches=0..4 location>room"),
        (
            _kind(
                "item items",
                "candle rope coin apple book dagger key mirror flute map",
                "!weight=1..6 !material=wood,iron,glass hidden found_in>room kept_in>chest?",
            ),
            _kind(
                "chest chests",
                "trunk crate coffer basket locker cabinet barrel",
                "locked !slots=1..3 !material=wood,iron,glass standing_in>room",
            ),
            _kind(
                "room rooms",
                "kitchen cellar attic garden study hall library pantry chapel",
                "lit !floor=0..3 air=fresh,damp,smoky !exits~room",
            ),
        ),
        "go to {room}; take {item}; put {item} in {chest}; open {chest} with {item}; rest; "
        "search {room}; push {chest} to {room}; tie {item} to {item}; "
        "move {item} from {chest} to {chest}",
        ("chest", "item"),
        ("slide {chest} {direction}", "drag {chest} to {row} {column}"),
    ),
    "crafting": Theme(
        "You run a workshop in a mining village.",
        _fields("coal=0..12 gold=0..25 season=spring,summer,autumn,winter"),
        (
            _kind(
                "recipe recipes",
                "sword shield lantern ladder bucket helmet compass saddle bell",
                "!cost=1..10 !difficulty=1..5 learned made=0..4 !requires>recipe* made_at>station",
            ),
            _kind(
                "worker workers",
                "Alda Bram Cato Dagny Eirik Freya Gorm Hilda Ivo",
                "skill=1..5 energy=0..9 mood=keen,calm,weary posted_at>station? knows>recipe*",
            ),
            _kind(
                "station stations",
                "anvil furnace loom lathe kiln sawmill tannery",
                "heat=0..8 !seats=1..3 broken !adjoins~station",
            ),
        ),
        "craft {recipe}; assign {worker} to {station}; teach {recipe} to {worker}; sleep; "
        "stoke {station} with {amount}; repair {station}; pair {worker} with {worker}; "
        "forge {recipe} at {station} with {worker}; pay {amount} to {worker}",
        ("worker", "station"),
        ("walk {worker} {direction}", "send {worker} to {row} {column}"),
    ),
    "cluster": Theme(
        "You operate a compute cluster through its tools.",
        _fields("credits=0..16 alerts=0..5 frozen"),
        (
            _kind(
                "job jobs",
                "job-###",
                "state=queued,running,failed,done !cores=1..8 retries=0..3 !arch=x86,arm "
                "scheduled_on>node? owner>team !depends>job*",
            ),
            _kind(
                "node nodes",
                "node_%",
                "healthy free=0..12 !slots=1..3 !arch=x86,arm leased_to>team !peers~node",
            ),
            _kind(
                "team teams",
                "search ads infra billing vision mobile growth",
                "quota=0..9 !plan=trial,pro,enterprise suspended",
            ),
        ),
        "schedule {job} on {node}; kill {job}; drain {node}; grant {amount} to {team}; rebalance; "
        "migrate {job} from {node} to {node}; lease {node} to {team}; set {job} to {state}; "
        "replicate {node} onto {node}",
    ),
    "clinic": Theme(
        "You manage the queue of a small clinic.",
        _fields("kits=0..6 hour=8..18 shift=early,late,night"),
        (
            _kind(
                "patient patients",
                "Abbott Baker Costa Diaz Evans Fischer Gupta Haddad Ito Jensen",
                "triage=green,yellow,red waited=0..9 registered !field=heart,bones,skin "
                "seen_by>doctor? waiting_in>ward",
            ),
            _kind(
                "doctor doctors",
                "dr_kim dr_lopez dr_moreau dr_novak dr_okafor dr_patel dr_quinn",
                "!field=heart,bones,skin hours=0..9 !caseload=1..3 available based_in>ward",
            ),
            _kind("ward wards", "W%", "!beds=1..4 clean supplies=0..7 !corridors~ward"),
        ),
        "admit {patient} to {ward}; discharge {patient}; call {doctor} to {ward}; handover; "
        "book {patient} with {doctor}; rate {patient} as {triage}; swap {patient} with {patient}; "
        "treat {patient} in {ward} by {doctor}; supply {ward} with {amount}",
        ("doctor", "patient"),
        ("direct {doctor} {direction}", "page {doctor} to {row} {column}"),
    ),
    "tracker": Theme(
        "You look after a team's ticket tracker.",
        _fields("days=0..10 builds=0..4 current>milestone"),
        (
            _kind(
                "ticket tickets",
                "BUG-##",
                "lane=backlog,doing,review,closed !points=1..8 approved "
                "assigned_to>developer? planned_for>milestone !blockers>ticket*",
            ),
            _kind(
                "developer developers",
                "ana bo cyril dev elif femi gus hana ilya",
                "!role=junior,senior,lead bandwidth=0..10 !wip=1..3 away watching>ticket*",
            ),
            _kind("milestone milestones", "v%.0", "locked slack=0..12 !follows>milestone*"),
        ),
        "assign {ticket} to {developer}; close {ticket}; defer {ticket} to {milestone}; standup; "
        "release {milestone}; link {ticket} to {ticket}; log {amount} for {developer}; "
        "reassign {ticket} from {developer} to {developer}; move {ticket} to {lane}",
    ),
    "farm": Theme(
        "You run a farm that is worked by robots.",
        _fields("water=0..15 seeds=0..6 sky=sunny,cloudy,stormy"),
        (
            _kind(
                "crop crops",
                "barley kale maize leek melon bean turnip pepper squash",
                "growth=seedling,leafy,ripe moisture=0..9 !thirst=1..6 infested "
                "tended_by>robot? planted_in>plot",
            ),
            _kind(
                "robot robots",
                "R##",
                "battery=0..9 tool=hoe,hose,shears !arms=1..3 docked working_in>plot",
            ),
            _kind(
                "plot plots",
                "meadow orchard terrace hollow ridge paddock marsh",
                "!soil=clay,sand,loam fenced !beds=1..4 !paths~plot",
            ),
        ),
        "harvest {crop} with {robot}; irrigate {crop} with {amount}; charge {robot}; wait; "
        "deploy {robot} to {plot}; equip {robot} with {tool}; plough {plot}; "
        "replant {crop} in {plot} using {robot}; graft {crop} onto {crop}",
        ("robot", "crop"),
        ("roll {robot} {direction}", "fly {robot} to {row} {column}"),
    ),
}
