import pytest
from tests.support.tools import EDGEEAR, ROOT, refused, run

from edgeear.serving import SiteError, read_site

DOOR = "cameras.door.url = 'rtsp://admin:hunter2@127.0.0.1/live'\n"
BROKER = DOOR + "mqtt.host = 'localhost'\n"


@pytest.fixture
def read(tmp_path):
    def read(text):
        (path := tmp_path / "site.toml").write_bytes(
            text if isinstance(text, bytes) else text.encode()
        )
        return read_site(path)

    return read


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "cameras: is missing"),
        ("[cameras]", "cameras: expected table of length >= 1"),
        ("[[cameras]]\nurl = 0", "cameras: expected table, got array"),
        ("[cameras.door]", "cameras.door.url: is missing"),
        ("cameras.door = 'rtsp://admin:hunter2@host'", "cameras.door: expected table, got str"),
        ("cameras.door.url = true", "cameras.door.url: expected int | str, got bool"),
        ("cameras.door.url = 'door.mp4'", "cameras.door.url: "),
        ("cameras.door.url = 'admin:hunter2@host/live'", "cameras.door.url: "),
        ("cameras.door.url = '.'", "cameras.door.url: "),
        ("cameras.door.url = '${NOT_SET}'", "cameras.door.url: the environment variable NOT_SET"),
        ("cameras.'a/#'.url = 0", "cameras.a/#: a name is"),
        (DOOR + "cameras.door.zones = []", "cameras.door.zones: no such key"),
        (DOOR + "cameras.door.zone = [[0, 0], [1, 1]]", "cameras.door.zone: expected array of"),
        (DOOR + "cameras.door.zone = [[0, 0], [640, 0], [1, 1]]", "door.zone[1][0]: expected"),
        (DOOR + "cameras.door.zone = [[0, 0], [0.5, 0.5], [1, 1]]", "zone: its corners are all"),
        (DOOR + "timeout = nan", "timeout: expected float"),
        (DOOR + "timeout = inf", "timeout: expected float"),
        (DOOR + "threads = 0", "threads: expected int >= 1"),
        (DOOR + "[mqqt]", "mqqt: no such key"),
        (DOOR + "[mqtt]", "mqtt.host: is missing"),
        (DOOR + "mqtt.host = 'mqtt://admin:hunter2@broker'", "mqtt.host: must be a bare name"),
        (DOOR + "mqtt.host = 'broker:1883'", "mqtt.host: must be a bare name"),
        (BROKER + "mqtt.port = '1883'", "mqtt.port: expected int, got str"),
        (BROKER + "mqtt.topic = 'shop/#'", "mqtt.topic: must not"),
        (BROKER + "mqtt.password = 'hunter2'", "mqtt.username: is missing"),
        (BROKER + "mqtt.tls = false\nmqtt.ca_file = 'a.pem'", "mqtt.tls: is false"),
        (DOOR + "http.port = 70000", "http.port: expected int <= 65535"),
        (DOOR + "events.file = 'site.toml'", "events.file: must be neither"),
        (DOOR + "password = hunter2", "is not valid TOML: Invalid value (at line 2"),
        (DOOR.encode("utf-16"), "is not UTF-8"),
        pytest.param("a = " + "[" * 100_000, "is not valid TOML", id="nested"),
        pytest.param("#" * 2_000_000, "is over 1 MB", id="huge"),
    ],
)
def test_a_bad_file_gets_one_line_naming_the_key(read, text, message):
    with pytest.raises(SiteError, match=r"^\S+site\.toml: [^\n]+$") as error:
        read(text)
    assert message in str(error.value)
    assert "hunter2" not in str(error.value)


def test_the_command_prints_that_line(tmp_path):
    (site := tmp_path / "site.toml").write_text(DOOR + "mqtt.hots = 'broker'")
    assert refused(run(*EDGEEAR, "serve", site), "mqtt.hots")
    site.write_text(DOOR)
    assert run(*EDGEEAR, "serve", site, "--check").returncode == 0
    assert list(tmp_path.iterdir()) == [site]


def test_the_defaults_are_private_and_paths_count_from_the_file(read, tmp_path):
    site = read(b"\xef\xbb\xbf" + f"{BROKER}bundle = 'b'\nmqtt.ca_file = 'a.pem'\r\n".encode())
    assert (site.http.host, site.mqtt.tls, site.mqtt.port) == ("127.0.0.1", True, 8883)
    paths = site.bundle, site.mqtt.ca_file, site.events.spool
    assert paths == tuple(str(tmp_path / name) for name in ("b", "a.pem", "site.spool"))
    assert "hunter2" not in repr(site) + repr(site.cameras)


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("rtsp://me:${SECRET}@${PLACE}/live", "rtsp://me:a%40b%2F%26@127.0.0.1:554/live"),
        ("http://${PLACE}/video?pwd=${SECRET}", "http://127.0.0.1:554/video?pwd=a%40b%2F%26"),
        ("${WHOLE}", "rtsp://me:a%40b@127.0.0.1/${PLACE}"),
    ],
)
def test_variables_are_escaped_where_a_url_needs_it(read, monkeypatch, url, expected):
    monkeypatch.setenv("SECRET", "a@b/&")
    monkeypatch.setenv("PLACE", "127.0.0.1:554")
    monkeypatch.setenv("WHOLE", "rtsp://me:a%40b@127.0.0.1/${PLACE}")
    assert read(f"cameras.door.url = '{url}'").cameras["door"].url == expected


def test_the_example_is_valid_and_is_the_one_in_the_docs(monkeypatch):
    monkeypatch.setenv("CAMERA_PASSWORD", "x")
    monkeypatch.setenv("MQTT_PASSWORD", "y")
    example = ROOT / "examples/site.toml"
    assert list(read_site(example).cameras) == ["door", "till"]
    assert example.read_text() in (ROOT / "docs/serving.md").read_text()
