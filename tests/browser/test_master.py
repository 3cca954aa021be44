"""Master remembers a player from one table to the next on the same device."""

from playwright.sync_api import expect


def sit_with_master(server, me):
    ann = server.host("Ann", "raven", target=2)
    ann.do("add_bot", bot="master")
    me.sit_as(ann)
    return ann


def remembered(me, ann, rounds):
    """Wait until both the table and the device have that many rounds on record."""
    ann.wait_for(lambda view: view["you"]["memory"]["ledger"]["rounds"] == rounds)
    me.page.wait_for_function(
        """([code, rounds]) => {
          const { raven } = JSON.parse(localStorage["dicecup.memory"]);
          return raven.keeper.startsWith(code) && raven.memory?.ledger.rounds === rounds;
        }""",
        arg=[ann.code, rounds],
    )


def lose_a_match(ann):
    ann.do("start")
    for _ in range(2):
        ann.wait_for(lambda view: view["legal"])
        ann.call("12x6")
        ann.wait_for(lambda view: view["phase"] == "reveal")
        ann.do("ready")


def test_master_remembers_across_tables_until_the_player_makes_it_forget(serve, phone):
    server = serve()
    me = phone(server)
    lose_a_match(ann := sit_with_master(server, me))
    me.sees("It has not seen enough of your play")
    remembered(me, ann, 2)

    remembered(me, unplayed := sit_with_master(server, me), 2)
    remembered(me, ann := sit_with_master(server, me), 2)
    ann.do("rules", rules="dudo")
    me.page.wait_for_function("() => JSON.parse(localStorage['dicecup.memory']).dudo")
    ann.do("remember", memory=None)  # the table now holds nothing of the Raven match
    ann.do("rules", rules="raven", settings={"target": 2})
    remembered(me, ann, 2)
    lose_a_match(ann)
    me.sees("Lately, 100% of your")
    remembered(me, ann, 4)

    me.tap("Make it forget")
    me.is_told("Master has forgotten how you play.")
    expect(me.button("Make it forget")).to_have_count(0)
    me.sit_as(unplayed)
    unplayed.wait_for(lambda view: not view["you"]["memory"]["ledger"]["rounds"])
    assert me.complaints() == []
