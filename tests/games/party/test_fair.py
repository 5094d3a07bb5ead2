"""The Midnight Fair, the bundled expansion."""

from delvekit.api.play import setup_for
from delvekit.games import get_game
from delvekit.pack.markup import plain
from delvekit.press import selection
from tests.support import bundled, pack_of, run_cli, write_files

FAIR = bundled("party/fair")
GAME = get_game("party")
MOMENTS = {"appears", "round_starts", "round_ends", "between_encounters", "game_ends", "would"}
SHOWN = {
    *("modify", "forbid", "grant", "cancel", "table", "one_of", "may", "set_counter", "gain"),
    *("summon", "become", "shop", "skip", "bounce", "steal_treasure", "gain_treasure"),
    *("add_treasure", "pass_curse"),
}


def rules(kind, id):
    return [plain(each) for each in FAIR.print["faces"][kind][id]["rules"]]


def test_it_passes_a_strict_check_and_leaves_nothing_to_people():
    assert run_cli("check", "--strict", "party/fair").exit_code == 0
    own = [each for each in GAME.abilities(FAIR) if FAIR.is_own(FAIR.piece(*each.source[:2]))]
    assert own and not any(each.manual or "text" in each.data for each in own)


def test_with_the_base_set_it_uses_the_chief_words_of_our_additions():
    abilities = list(GAME.abilities(FAIR))
    assert {each.when for each in abilities} >= MOMENTS
    assert {verb.name for each in abilities for verb in each.verbs()} >= SHOWN


def test_monsters_who_never_meet_share_the_copies_that_they_summon():
    """The car calls three clowns at the most, and the Ringmaster two."""
    kit = GAME.played().kit(FAIR, setup_for(FAIR, dungeon="the-sideshows"), False)
    assert {id: n for _, id, n in kit.aside} == {"the-great-fleadini": 1, "spare-clown": 3}


def test_a_coaster_explains_the_keyword_that_it_grants():
    assert rules("monsters", "candyfloss-horror") == [
        "After it strikes a character, they gain Sticky until the battle ends. (Sticky: −1 Damage.)"
    ]


def test_a_name_with_its_own_article_gets_no_other():
    assert "summon The Great Fleadini as" in rules("characters", "gnome-flea-trainer")[-1]


def test_the_second_form_of_a_boss_has_its_rules_read_out(tmp_path):
    dungeon = "{name: Finale, levels: [1], boss: the-ringmaster}"
    write_files(tmp_path, {"a.yaml": f"game: party\nname: A\nuses: [fair]\ndungeons: [{dungeon}]"})
    told = run_cli("play", "a.yaml", "--bot", "smart", "--skill", 1, "--seed", 1, cwd=tmp_path)
    assert "14 HP, Damage 4.\n  When a character is knocked out, this" in told.stdout


def test_a_room_is_told_once_and_a_granted_keyword_is_explained(tmp_path):
    levels = "[[{room: the-coconut-shy, monster: candyfloss-horror}]]"
    dungeon = f"{{name: Short, levels: {levels}, boss: mr-punchline}}"
    write_files(tmp_path, {"a.yaml": f"game: party\nname: A\nuses: [fair]\ndungeons: [{dungeon}]"})
    told = run_cli("play", "a.yaml", "--bot", "smart", "--seed", 1, cwd=tmp_path).stdout
    assert told.count("On entering, the hero bounces") == 1
    assert "The Coconut Shy's rule takes effect." in told
    assert "until the battle ends.\n  Sticky (−1 Damage.)\n" in told
    assert "Encore 4 (Once" not in told


def test_a_print_of_the_whole_set_has_all_the_copies_that_one_coaster_summons():
    text = """
game: party
name: Nest
uses: [base]
keywords: [{name: Brood N, abilities: [{when: appears, do: {summon: Chick, count: N}}]}]
monsters:
  - {name: Hen, level: 1, hp: 5, damage: 1, keywords: [Brood 3]}
  - {name: Goose, level: 1, hp: 5, damage: 1, abilities: [{when: dies, do: {summon: Chick}}]}
  - {name: Chick, hp: 1, damage: 1, underling: true}
"""
    printed = {each.piece["id"]: each.copies for each in selection.own(pack_of(text))}
    assert (printed["hen"], printed["chick"]) == (1, 3)
