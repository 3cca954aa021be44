"""The app's own screens, at every size and in every language."""

from tests.app.device import Device
from tests.app.test_starting import IPHONE
from tests.browser.layout import check_layout
from tests.browser.test_journeys import CONTROLS, SCROLLS


def test_the_apps_own_screens_fit(device, axe):
    def check():
        axe(device)
        check_layout(device)

    device.context.add_init_script("delete window.WebAssembly")
    device.open().offline_is("cup")
    check()
    device.tap("Offline: only the cup")
    check()
    device.tap("Close")
    device.open("/cup").tap("5 dice")
    device("[role=dialog] input").fill("10")
    device.tap("Close", "Tap or shake to roll", "Slide to open")
    check()


def test_a_first_visit_has_ten_controls_at_most_and_does_not_scroll(browser, files):
    """On an iPhone, which has one control more."""
    me = Device(browser, files, user_agent=IPHONE)
    me.context.add_init_script("Worker.prototype.postMessage = () => {}")  # spares Python's start
    me.open().sees("Learn to play")
    me.sees("Install first")
    assert me(CONTROLS).count() <= 10 and not me.page.evaluate(SCROLLS)
    me.context.close()
