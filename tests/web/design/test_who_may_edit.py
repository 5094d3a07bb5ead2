import re
from contextlib import closing

import pytest
from starlette.testclient import TestClient

from delvekit.web import server
from delvekit.web.app import make_app
from delvekit.web.bench import Bench
from tests.support import run_cli
from tests.web.conftest import HERE

PHONE, OWN = ("192.0.2.7", 50000), ("127.0.0.1", 50000)
"""Only names for the test client, which opens no socket."""
FOR_ANYONE = ("/print", "/simulate", "/play")
NEW_SET = {"game": "custom", "name": "Mine"}


@pytest.fixture
def bench(folder):
    with closing(Bench(folder.parent, folder.parent / "saves")) as bench:
        bench.open(str(folder))
        yield bench


def guest(bench, client, shares_editing=False, **headers):
    app = make_app(bench, "sesame", shares_editing=shares_editing)
    visitor = TestClient(app, HERE, headers={"Origin": HERE, **headers}, client=client)
    visitor.follow_redirects = False
    visitor.get("/?token=sesame")
    return visitor


def writing_addresses(visitor):
    paths = (route.path for route in visitor.app.app.routes if "POST" in route.methods)
    found = [re.sub("{.*?}", "x", path) for path in paths if not path.startswith(FOR_ANYONE)]
    assert "/start/new" in found
    return found


def test_a_guest_may_look_and_play_but_change_nothing(bench):
    phone = guest(bench, PHONE)
    for address in writing_addresses(phone):
        answer = phone.post(address, data=NEW_SET)
        assert answer.status_code == 403 and "--edit" in answer.text, address
    assert phone.get("/start").headers["location"] == "/"
    assert phone.get("/").status_code == 200 and phone.post("/play").is_redirect
    assert not (bench.folder / "mine").exists()


@pytest.mark.parametrize(
    ("client", "shares_editing", "headers", "status"),
    [
        (OWN, False, {}, 303),
        (("::1", 50000), False, {}, 303),
        (PHONE, True, {}, 303),
        (PHONE, False, {"X-Forwarded-For": "127.0.0.1"}, 403),
        (OWN, False, {"X-Forwarded-For": PHONE[0]}, 403),
    ],
)
def test_editing_is_for_this_machine_or_by_the_flag(bench, client, shares_editing, headers, status):
    visitor = guest(bench, client, shares_editing, **headers)
    assert visitor.post("/start/new", data=NEW_SET).status_code == status
    assert (bench.folder / "mine").exists() == (status == 303)


def test_this_machine_is_known_at_its_address_on_the_network_too(bench):
    here = "http://192.0.2.1:8420"
    for client, status in ((PHONE, 403), (("192.0.2.1", 50000), 200)):
        visitor = TestClient(make_app(bench, "sesame"), here, client=client)
        assert visitor.get("/publish?token=sesame").status_code == status


def test_no_other_site_can_ask_for_a_change(bench):
    visitor = TestClient(make_app(bench), HERE)
    for address in writing_addresses(visitor):
        for headers in ({"Origin": "http://example.test"}, {"Origin": "null"}, {}):
            assert visitor.post(address, data=NEW_SET, headers=headers).status_code == 403
    assert not (bench.folder / "mine").exists()


def test_the_flag_goes_with_host(monkeypatch):
    asked = []

    def refuse(path, saves, host, port, edit):
        asked.append((path, edit))
        raise server.UsageError("Not today.")

    monkeypatch.setattr(server, "Workbench", refuse)
    assert "--host" in run_cli("serve", "--edit").stderr
    run_cli("serve", "--host", "--edit")
    run_cli("serve", "--host")
    assert asked == [(None, True), (None, False)]
