"""An update from an older build, over games stored in format 1."""

import gzip
import shutil
from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.app.device import START
from tests.service.test_device import FORMAT_1

# Written out here, so that a change to the app's own schema cannot change the test with it.
STORE = """({code, token, revision, entries}) => new Promise((done) => {
  localStorage["dicecup.tables"] = JSON.stringify([{code, held: [{token}], at: 0}]);
  const opening = indexedDB.open("dicecup-tables", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("revisions").put(revision, code);
    const store = opening.result.createObjectStore("entries", {keyPath: ["code", "name"]});
    for (const entry of entries) store.put(entry);
  };
  opening.onsuccess = () => done(opening.result.close());
})"""
LOOK_FOR_UPDATE = """async () => {
  const {installing} = await (await navigator.serviceWorker.ready).update();
  await new Promise((done) => installing.addEventListener("statechange", done));
  return installing.state;
}"""
SLOW_WORDS = """() => {
  const match = Cache.prototype.match;
  Cache.prototype.match = async function (url) {
    if (url.includes("/assets/en-")) await new Promise((done) => setTimeout(done, 1000));
    return match.call(this, url);
  };
}"""


def older_build(built, folder):
    """As `built`, with another page and another Python, each marked as older."""
    shutil.copytree(built, folder)
    swaps = {"<body": "<body data-build=older"}

    def rewrite(file, data):
        before = file.read_bytes()
        file.write_bytes(data)
        old, new = sha256(before).hexdigest(), sha256(data).hexdigest()
        swaps[f'size:{len(before)},sha256:"{old}"'] = f'size:{len(data)},sha256:"{new}"'

    def amend(file):
        text = file.read_text(encoding="utf-8")
        for old, new in swaps.items():
            text = text.replace(old, new)
        rewrite(file, text.encode())

    pack = folder / "packs/dicecup.bin"
    archive = BytesIO(gzip.decompress(pack.read_bytes()))
    with ZipFile(archive, "a") as files:
        files.writestr("tmp/older", "")
    rewrite(pack, gzip.compress(archive.getvalue()))
    for file in (*folder.glob("assets/*.js"), folder / "index.html", folder / "service-worker.js"):
        amend(file)
    return folder


def test_an_update_is_whole_and_waits_for_the_round(device, files, built, tmp_path):
    def is_older():
        device.started()
        page = device("body").get_attribute("data-build") == "older"
        python = device.page.workers[-1].evaluate("pyodide.FS.analyzePath('/tmp/older').exists")
        assert page == python
        return page

    files.site = older_build(built, tmp_path / "older")
    device.open("/cup").offline_is("cup")
    device.page.evaluate(STORE, FORMAT_1)
    device.open(f"/t/{FORMAT_1['code']}").at_table()
    device.offline_is("ready")
    assert is_older()
    assert device.dice() == FORMAT_1["dice"]

    # The newer build is half uploaded: its Python is still the older one's.
    files.site = shutil.copytree(built, tmp_path / "half")
    shutil.copy(tmp_path / "older/packs/dicecup.bin", files.site / "packs")
    assert device.page.evaluate(LOOK_FOR_UPDATE) == "redundant"

    files.site, files.asked = built, []
    assert device.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert [path.split("/")[-1] for path in files.asked if "packs" in path] == ["dicecup.bin"]
    files.stop()
    device.page.reload()
    device.at_table()
    assert is_older()

    for worker in device.context.service_workers:
        worker.evaluate(SLOW_WORDS)  # so that the news comes before the words for it
    other = device.context.new_page()
    other.add_init_script("delete window.WebAssembly")  # saves starting a Python
    other.goto(device.page.url.partition("#")[0])
    expect(other.get_by_text("Close Dicecup's other tabs")).to_be_visible()
    other.close()
    assert is_older()

    with device.page.expect_event("load", timeout=START):
        device.open().tap("Update to the new version")
    device.open(f"/t/{FORMAT_1['code']}").at_table()
    assert not is_older()
    assert device.dice() == FORMAT_1["dice"]
    assert [bid["call"] for bid in device.view()["bids"]] == FORMAT_1["bids"]
    device.offline_is("ready")
