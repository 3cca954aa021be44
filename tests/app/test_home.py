"""The home page of a server."""

from playwright.sync_api import expect


def test_a_pasted_link_leads_to_its_table(server, phone):
    code = phone(server).host("Mei", "Dudo").code
    guest = phone(server).open()
    guest.tap("Join by code")
    guest.page.get_by_label("Table code").fill("no/code")
    guest.tap("Find the table")
    guest.sees("neither a table's code nor its link")
    guest.page.get_by_label("Table code").fill(f"Come! http://192.168.1.5:8000/t/{code}?from=chat")
    guest.tap("Find the table")
    guest.sees("Mei's table")


def test_the_games_come_by_themselves_after_a_failed_request(server, phone):
    player = phone(server)
    player.page.route("**/api/presets", lambda route: route.abort(), times=1)
    player.open().tap("Play the computer")
    player.sees("does not answer")
    expect(player(".Presets_presets button")).to_have_count(4)


def test_the_size_of_a_table_against_the_computer_is_picked_at_home(server, phone):
    player = phone(server)
    for size, seats in (("Heads-up", 2), ("6 seats", 6)):
        player.open().play("Dudo", "Medium", size)
        expect(player(".TablePage_page")).to_be_visible()
        assert len(player.view()["seats"]) == seats
