import socket
from types import SimpleNamespace

import pytest

from delvekit.cli.commands.serve import EVERY_ADDRESS
from delvekit.web import server
from tests.support import run_cli, write_files


@pytest.fixture
def visitor(visit):
    return visit()


def test_only_loopback_names_are_served(visitor):
    for host in ("localhost:8420", "127.0.0.1:9000", "[::1]:8420", "LOCALHOST"):
        visitor.headers.pop("origin", None)
        assert visitor.get("/print", headers={"Host": host}).status_code == 200
    strange = ["example.test", "localhost.example.test", "192.0.2.1", "a@localhost", "[", ""]
    for host in [*strange, "localhost:port", "localhost/x"]:
        answer = visitor.get("/", headers={"Host": host})
        assert answer.status_code == 400 and "Newt" not in answer.text


def test_a_form_must_come_from_the_workbenchs_own_page(visitor, tmp_path):
    for origin in ("http://example.test", "http://localhost:8421", "null"):
        assert visitor.post("/play", headers={"Origin": origin}).status_code == 403
        assert visitor.get("/", headers={"Origin": origin}).status_code == 403
    del visitor.headers["origin"]
    assert visitor.post("/play").status_code == 403
    assert not (tmp_path / "saves").exists()


def test_another_site_may_link_to_a_page_but_not_embed_it(visitor):
    del visitor.headers["origin"]
    for use, status in {"document": 200, "iframe": 403, "image": 403}.items():
        headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": use}
        assert visitor.get("/", headers=headers).status_code == status


def test_pages_may_load_nothing_from_elsewhere(visitor):
    for address in ("/", "/print", "/simulate", "/play", "/nowhere"):
        page = visitor.see(address)
        assert "default-src 'none'" in page.response.headers["content-security-policy"]
        links = [tag[key] for tag in page.tags for key in ("src", "href") if key in tag]
        assert all(link[0] in "/#" and not link.startswith("//") for link in links)


def test_with_a_token_nothing_is_served_until_the_link_is_opened(visit):
    visitor = visit(token="sesame")
    for address in ("/", "/static/live.js", "/changes", "/?token=barley", "/?token=é"):
        assert visitor.get(address).status_code == 403
    assert visitor.post("/play?token=sesame").status_code == 403
    welcome = visitor.get("/?token=sesame", follow_redirects=False)
    assert welcome.headers["location"] == "/" and "HttpOnly" in welcome.headers["set-cookie"]
    assert "Damp Newt" in visitor.see("/").text


def test_with_a_token_any_address_is_served_but_no_strangers_name(visit):
    visitor = visit(token="sesame")
    del visitor.headers["origin"]
    for host, status in {"192.0.2.1:8420": 303, "example.test:8420": 400}.items():
        answer = visitor.get("/?token=sesame", headers={"Host": host}, follow_redirects=False)
        assert answer.status_code == status


def test_no_address_reaches_a_file_outside_the_set(visitor, tmp_path):
    name = visitor.post("/play").url.path.removeprefix("/play/")
    (tmp_path / "saves" / name).rename(tmp_path / "outside.json")
    (tmp_path / "saves" / "link.json").symlink_to(tmp_path / "outside.json")
    addresses = ["/play/link.json", "/play/..%2Foutside.json", "/play/..%5Coutside.json"]
    addresses += ["/play/%00.json", "/static/..%2Fbase.html", "/faces/set.yaml.png", "/set.yaml"]
    assert [visitor.get(address).status_code for address in addresses] == [404] * len(addresses)
    assert "link.json" not in visitor.see("/play").text


def test_content_is_shown_as_text(visit, tmp_path):
    name = "<i id=x>\"'&lt; {{ 7*7 }}"
    quoted = name.replace("'", "''")
    text = f"""
        game: party
        name: '{quoted}'
        uses: [base]
        characters: [{{name: '{quoted}', race: elf, class: bard, hp: 5, damage: 1}}]
        dungeons: [{{name: '{quoted}', levels: [1, 1, 1], boss: The Rat Alderman}}]
    """
    visitor = visit(write_files(tmp_path / "odd", {"set.yaml": text}))
    pages = [visitor.see(address, q=name) for address in ("/", "/print", "/simulate", "/play")]
    pages += [
        visitor.send_form("/play", chance="table"),
        visitor.send_form("/play", dungeon=name * 2),
    ]
    for page in pages:
        assert name in page.text and not page.all(id="x")


def test_an_endless_form_is_refused(visitor):
    assert visitor.post("/play", content=b"a" * 2**17).status_code == 413


def test_it_listens_on_loopback_and_asks_for_a_token_only_given_a_host(folder, tmp_path):
    links = []
    for host in (None, "127.0.0.1", "127.0.0.1"):
        workbench = server.Workbench(str(folder), tmp_path, host, port=0)
        assert workbench.listener.getsockname()[0] == "127.0.0.1"
        links += [link.partition("?token=")[2] for link in workbench.links]
        workbench.listener.close()
        workbench.site.close()
    assert links[0] == "" and len(links[1]) >= 20 and links[1] != links[2]


def test_the_first_link_is_one_that_a_phone_can_reach(monkeypatch):
    ips = ["127.0.0.1", ("fe80::1", 0, 0), "169.254.0.9", "172.17.0.1", "192.168.1.7"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])
    monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: [adapter])
    assert server.addresses_for(EVERY_ADDRESS) == ["192.168.1.7", "172.17.0.1", "127.0.0.1"]


@pytest.mark.parametrize(
    ("flags", "host"),
    [
        ([], None),
        (["--host"], EVERY_ADDRESS),
        (["--host", "--port", "1"], EVERY_ADDRESS),
        (["--host", "::1"], "::1"),
    ],
)
def test_host_needs_no_value(monkeypatch, flags, host):
    asked = []

    def refuse(path, saves, host, port, edit):
        asked.append(host)
        raise server.UsageError("Not today.")

    monkeypatch.setattr(server, "Workbench", refuse)
    assert run_cli("serve", "party", *flags).exit_code == 2 and asked == [host]


def test_a_busy_port_or_a_missing_set_is_said_in_words():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = run_cli("serve", "party", "--port", taken.getsockname()[1])
    assert busy.exit_code == 2 and "is in use" in busy.stderr
    missing = run_cli("serve", "prty", "--port", 0)
    assert missing.exit_code == 2 and "Did you mean 'party'?" in missing.stderr
