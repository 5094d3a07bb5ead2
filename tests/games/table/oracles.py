"""What each verb's sentence promises, written down apart from the code that carries it out."""

_SHARED = {
    **dict.fromkeys(["toss", "table", "one_of", "may", "repeat", "do"], "counters+ marks+ _piece+"),
    **dict.fromkeys(["add_counter", "set_counter"], "counters+ marks+ _piece+"),
    **dict.fromkeys(["modify", "forbid", "grant"], "effects+ marks+"),
    "cancel": "cancelled+ skipped+",
    "amount": "amount+",
}
EFFECTS = {
    "party": _SHARED | {
        "damage": "hp-", "heal": "hp+", "revive": "hp+", "add_defense": "extra_defense+",
        "add_trap_attempts": "trap_attempts+", "petrify": "away+", "lose_turn": "lost_turns+",
        "disable_powers": "powerless+", "handicap": "handicaps+", "forfeit": "told:prompt",
        "lift_curse": "curses-", "lay_curse": "curses+", "pass_curse": "curses+", "gain": "purse+",
        "lose": "purse-", "lose_treasure": "treasures-", "steal_treasure": "treasures-",
        "give_treasure": "treasures+", "skip": "skips+", "fight": "ambushes+",
        "add_treasure": "treasures+", "swap_monster": "monster+",
        "disable_treasure": "plights+", "reverse_play": "reversals+",
    },
    "fighter": _SHARED | {
        "add_damage": "flat+", "damage": "hp-", "heal": "hp+", "revive": "hp+",
        "capture": "captor+", "party_damage": "party_damage+", "weaken": "weakened+",
        "immune": "immune immune+ immune-", "cancel_abilities": "cancelled+",
        "destroy_equipment": "gear-",
        "strike_everyone": "hp-", "counts_as_miss": "misses_up_to+", "ban": "banned+",
        "impose_throw": "effects+", "cancel_throw": "effects+", "steal": "stolen+",
        "become": "card", "escape": "fled+", "skip_turn": "skips+", "regain_die": "used-",
        "gain": "gold+", "lose": "gold-",
    },
    "onedeck": _SHARED | {
        **dict.fromkeys(["increase", "change", "flip", "recolor", "reroll"], "dice"),
        "gain": "dice+", "roll": "dice+", "discard": "dice-", "heal": "damage-",
        "damage": "damage+", "gain_potion": "potions+", "lose_potion": "potions-",
        "item_to_xp": "items-", "skip_to_loot": "skips+", "add_box": "boxes+",
        "remove_box": "boxes-", "wound_boss": "wounds+", "prevent": "prevented_hearts+",
        "damage_to_time": "conversions+", "add_hearts": "hearts+", "add_time": "time+",
        "no_loot": "loot-", "add_xp": "xp+", "save": "saved+", "set_aside": "aside+",
        "heal_boss": "boss_heals+",
    },
    "lords": _SHARED | {
        "lose_first": "gold-", "tax": "gold-", "pay_day": "food-", "spy": "spied+", "dig": "tiles+",
        "mine": "mined+", "add_tunnels": "tiles+", "buy_traps": "traps+", "hire": "creatures+",
        "build": "tiles", "damage": "wounds+ blow+", "poison": "poison+", "stall": "skipped+",
        "empower": "bonus+", "weaken": "bonus-", "shield": "shield+", "retreat": "immune+",
        "heal": "wounds-", "toughen": "hp+", "decoy": "party+", "taunt": "taunted+",
        "withdraw": "creatures-", "discard": "creatures-", "score": "points+", "move": "party",
        "reorder": "party", "defect": "creatures-", "dismiss": "creatures-", "bid": "gold-",
        "release": "prison-", "gain": "gold+", "lose": "gold-", "pay_monsters": "food-",
    },
    "petz": _SHARED | {
        **dict.fromkeys(["add_strength", "add_antimagic", "feed", "amuse"], "unmet-"),
        **dict.fromkeys(["absorb", "treat", "meet"], "unmet-"),
        "extra_card": "hand+", "hold": "food+", "preserve": "food food+", "redraw": "discards+",
        "clean": "shovels+", "guard": "guards+", "double_imp": "doubles+", "influence": "bonuses+",
        "suffer": "suffering+", "soothe": "suffering-", "mutate": "mutations+",
        "cure": "mutations-", "grow": "size+", "soil": "manure+", "scrub": "manure-",
        "look_at": "face_down+", "swap": "face_down+", "others": "counters+", "gain": "gold+",
        "lose": "gold-",
    },
}  # fmt: skip
"""By verb, the fields of which one must grow (+), shrink (-) or change, and only for those whom the
step names. A verb that is not listed must change something."""

UNSEEN = {"refresh", "pick", "borrow_power", "take_back"}
"""Each needs a second ability or step. `test_limits.py` and the wishes' scenarios play them."""

THROUGH_THE_OWNER = {
    "gain", "lose", "lose_treasure", "steal_treasure", "give_treasure", "lay_curse", "pass_curse",
    "lift_curse", "disable_treasure",
}  # fmt: skip
"""What is done to a companion's owner instead."""

_NO_PARTY = "appears production season_starts season_ends year_ends"
NO_OCCASION = {
    "party": {
        # The party has lost, or the stage has used up the spare treasures.
        **dict.fromkeys(["gain_treasure", "shop"], "knocked_out between_encounters"),
        **dict.fromkeys(["bounce", "add_encounter"], "knocked_out"),
        "damage": "knocked_out",  # Whoever it fells may be revived at once, to the HP they had.
        "revive": "dies",
        # Few of these games are won.
        **dict.fromkeys(["characters.abilities", "rooms.curse.abilities"], "game_ends"),
        "treasures.abilities heal": "game_ends",
    },
    "fighter": {
        "cancel_abilities": "hits",  # The monsters met have none.
    },
    "onedeck": {
        "wound_boss": "*",  # It waits for the boss, which few of these games reach in time.
        "add_door": "faced door_opens flees damaged",  # Every place has a door.
        "remove_box": "covered",  # The staged boss has just the one.
        "trade_dice": "always",  # Two is the usual number.
        "heroes.skill": "levels_up floor_starts",
        **dict.fromkeys(["heroes.abilities", "encounters.skill"], "floor_starts"),
        **dict.fromkeys(["dungeons.floors.abilities", "encounters.item.abilities"], "floor_starts"),
        **dict.fromkeys(["dungeons.boss.abilities", "basic_skills"], "dies"),
    },
    "lords": {
        # No party has gathered, or it is gone, or it has only one member.
        **dict.fromkeys(["damage", "poison", "heal", "toughen"], _NO_PARTY),
        **dict.fromkeys(["move", "reorder"], _NO_PARTY + " -"),
        "forbid": _NO_PARTY + " scoring",
        "release": _NO_PARTY + " -",  # Nobody has been captured.
        "shut": "year_ends",  # No room is left.
        # The first creatures appear in the set-up, before there is anything to act on.
        **dict.fromkeys(["build", "defect", "spy"], "appears"),
        # These are warned of on a slow spell, and that is what is drawn.
        **dict.fromkeys(["pay_monsters", "withdraw", "discard", "weaken"], "-"),
        # These games end before such a piece comes into play.
        **dict.fromkeys(["traps.year_2", "paladins.abilities"], "*"),
        "rooms.abilities": "scoring",
        "events.abilities": "pay_day",
    },
    "petz": {
        "add_strength": "anger",  # The cage holds the anger already.
        "add_antimagic": "magic",
        **dict.fromkeys(["soothe", "cure", "soil", "scrub", "lose"], "acquired"),  # It is new.
        **dict.fromkeys(["look_at", "swap"], "sold"),  # No exhibition is face down by then.
    },
}
"""By verb, place or both: the moments at which the staged games give a step nothing to do, so that
it goes unproven there. `*` is all of them, and `-` the moment of a place that has no `when`. A
crash, or a change to the wrong subject, is never excused."""


def _has_changed(scene):
    return scene.heard is not None and scene.heard.name == "become"


WHO = {game: {} for game in EFFECTS}
WHO["party"] = {
    "character": lambda scene: [*scene.table.characters, *scene.table.companions],
    "ally": lambda scene: [who for who in scene.table.characters if who is not scene.bearer],
    "fallen": lambda scene: [who for who in scene.table.fighters() if not who.hp],
    "companion": lambda scene: scene.table.companions,
    # An imp keeps its rank when it becomes another monster (P95).
    "underling": lambda scene: [
        who
        for who in scene.table.monsters()
        if who.coaster.id == "imp" or (who is not scene.table.monster and _has_changed(scene))
    ],
}
"""All whom a role or a pool may ever mean."""
