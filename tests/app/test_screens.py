"""The app's own screens, at every size and in every language."""

from tests.browser.layout import check_layout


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
