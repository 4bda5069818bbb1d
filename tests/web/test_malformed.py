"""Whatever is sent, the server does not fault, and a request that it refuses changes nothing."""

import json
import socket
from functools import partial
from random import Random
from urllib.parse import parse_qsl, quote, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from masquerade_host.games.registry import PACKAGES, game_named
from masquerade_host.runtime.rate_limit import RateLimit
from tests.web.stage import KNOWN, ROWS, Stages, state_of

ODD_TEXTS = ["", " ", "\0", "\r\nX: y", "..", "../..", "//[", "%", "-1", "٥", "²", "t0", "t01", "g0", "g8"]
ODD_TEXTS += ["t" + "9" * 30, "9" * 5000, "'; DROP TABLE guests; --", "{{7*7}}", "🎭", "\u202e", "__class__"]
ODD_VALUES = [None, True, -1, 0, 1, 99, 2**63, -(10**400), 0.5, 1e308, [], [[]], [None], [-1], [99, 99], {}]
ODD_VALUES += [{"type": []}, "\ud800", "g1", *ODD_TEXTS]
NOT_AN_OBJECT = [b"{", b"[]", b"null", b'"x"', b"\xff\xfe", b'{"a":NaN}', b"[" * 30_000, b'{"a":1}{"a":1}']
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3),
    max_leaves=6,
)


def spoilt(value, rng):
    """A good value with one part of it swapped, dropped or doubled, so that it gets past the first checks."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    copy = value.copy()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    luck = rng.random()
    if luck < 0.1:
        del copy[key]
    elif luck < 0.2 and isinstance(copy, list):
        copy.append(copy[key])
    else:
        copy[key] = spoilt(copy[key], rng)
    return copy


def spoilt_bytes(data, rng):
    at = rng.randrange(len(data))
    return data[:at] + rng.choice([b"", b"\0", b"\xff", b'"', b"\n- ", rng.randbytes(9)]) + data[at + 3 :]


def spoilt_address(address, rng):
    path, _, query = address.partition("?")
    segments, fields, odd = path.split("/"), dict(parse_qsl(query)), rng.choice(ODD_TEXTS)
    if rng.random() < (0.7 if fields else 0.1):
        fields[rng.choice([*fields, *fields, "pack", "decks", "column"])] = odd
    else:
        at = rng.randrange(min(2, len(segments) - 1), len(segments))
        segments[at] = rng.choice(["", segments[at]]) + rng.choice([quote(odd, safe=""), "%ff", "%2f"])
    return f"{'/'.join(segments)}?{urlencode(fields, safe='{}')}"


def without_limits(evening):
    """A refusal for speed would hide what the request itself does."""
    gate = evening.context.auth
    for name, limit in vars(gate).items():
        if isinstance(limit, RateLimit):
            setattr(gate, name, RateLimit(10**9, 0))
    return evening


def harmless(evening, send):
    """Returns the reply, and whether anything changed."""
    before = state_of(evening)
    reply = send()
    assert reply.status < 500, send
    changed = state_of(evening) != before
    if reply.status >= 400:
        assert not changed, send
        assert "json" not in reply.headers["Content-Type"] or 0 < len(reply.message) < 500, send
    return reply, changed


@pytest.fixture(scope="module")
def stages(tmp_path_factory):
    stages = Stages(tmp_path_factory.mktemp("stages"))
    yield stages
    stages.close()


@pytest.fixture(autouse=True)
def nothing_is_logged(caplog):
    yield
    assert caplog.get_records("call") == []


@pytest.mark.parametrize("row", ROWS, ids=str)
def test_a_spoilt_request_does_no_harm(stages, row):
    rng, stage = Random(str(row)), without_limits(stages.fresh())
    good = row.body_for(stage)
    changes = [{"path": spoilt_address(row.path, rng)} for _ in range(12)]
    if good:
        spoil = spoilt_bytes if isinstance(good, bytes) else spoilt
        changes += [{"body": spoil(good, rng)} for _ in range(20)]
    for change in changes:
        kind = rng.choice(sorted(row.allowed & KNOWN))
        if harmless(stage, partial(row.send, stage, kind, **change))[1]:
            stage = without_limits(stages.fresh())


def takes_json(row):
    return not isinstance(row.body, bytes | None)


def test_a_body_that_is_not_the_routes_own_object_is_refused(stages):
    stage = without_limits(stages.fresh())
    for row in filter(takes_json, ROWS):
        for body in [*NOT_AN_OBJECT, row.body_for(stage) | {"unheard_of": 1}]:
            reply, _ = harmless(stage, partial(row.send, stage, min(row.allowed), body=body))
            assert (reply.status, reply.json["error"]["code"]) == (400, "malformed"), (row, body)


def test_any_json_in_any_field_does_no_harm(stages):
    stage = without_limits(stages.fresh())
    # Requests that are accepted pile up here, but a new party would end the others' secrets.
    rows = [row for row in ROWS if takes_json(row) and row.body and row.path != "/api/parties"]

    @given(ANY_JSON, st.integers(0, 99))
    def check(value, pick):
        for row in Random(pick).sample(rows, 6):
            body = row.body_for(stage)
            body = body | {list(body)[pick % len(body)]: value}
            harmless(stage, partial(row.send, stage, min(row.allowed), body=body))

    check()


def shapes(schema):
    """Each kind of action that a game's own schema names, with a plausible value in every field."""

    def example(field):
        field = schema["$defs"][field["$ref"].rsplit("/", 1)[1]] if "$ref" in field else field
        if "anyOf" in field:
            return example(field["anyOf"][0])
        plain = {"integer": 0, "number": 1, "boolean": True, "array": [], "object": {}}
        return field.get("const", field.get("enum", [plain.get(field.get("type"), "g2")])[0])

    for model in [schema, *schema.get("$defs", {}).values()]:
        fields = model.get("properties", {})
        filled = {name: example(field) for name, field in fields.items()}
        if "type" in fields:
            yield from (filled | {"type": kind} for kind in fields["type"].get("enum", [filled["type"]]))


@pytest.mark.parametrize("game", PACKAGES)
def test_spoilt_actions_at_any_point_of_a_game_do_no_harm(evening, game):
    rng, refused = Random(game), 0
    guests = without_limits(evening).add_guests(12 if game == "masquerade" else 2)
    unlisted = list(shapes(game_named(game).action_type.json_schema()))
    table = None
    for turn in range(40):
        if table is None or evening.view(table)["public"]["result"]:
            if table and game == "masquerade":
                evening.act(table, evening.host, "abandon")
            table = evening.deal(guests) if game == "masquerade" else evening.open_table(game, guests, pace=0)
        offers = [(guest, evening.view(table, guest)["actions"]) for guest in rng.sample(guests, 2)]
        guest, actions = max(offers, key=lambda offer: len(offer[1]))
        for attempt in range(8):
            shape, listed = rng.choice(unlisted), rng.choice(actions or unlisted)
            # A listed action's own marks keep an unlisted one from being turned away as merely stale.
            marked = shape | {key: listed[key] for key in shape.keys() & listed.keys() - {"type"}}
            action = spoilt(rng.choice([listed, marked]), rng)
            body = action | {"request_id": f"{turn}/{attempt}"} if isinstance(action, dict) else action
            who = rng.choice([guest, evening.host]) if game == "masquerade" else guest
            reply, _ = harmless(evening, partial(evening.post, f"/api/tables/{table}/actions", who, body))
            refused += reply.status >= 400
        if actions:
            evening.act(table, guest, **rng.choice(actions))
    assert refused > 200


@pytest.mark.parametrize("game", PACKAGES)
def test_every_option_takes_any_value_without_harm(evening, game):
    seats = [guest.id for guest in without_limits(evening).add_guests(6 if game == "masquerade" else 2)]
    for option in game_named(game).options_type.model_fields:
        for value in [*ODD_VALUES, ["spider", "\0"]]:
            body = {"game": game, "seats": seats, "options": {option: value}}
            reply, _ = harmless(evening, partial(evening.post, "/api/tables", evening.host, body))
            assert reply.status in (201, 400), body
            if reply.status == 201:
                evening.view(reply.json["id"])
                evening.act(
                    reply.json["id"], evening.host, "abandon" if game == "masquerade" else "close"
                ).ok()


def test_a_secret_of_any_shape_is_merely_unknown(evening):
    without_limits(evening)
    for header in ["", "Bearer", "Bearer ", "Basic YTpi", "Bearer é", "Bearer ß" * 3, "Bearer " + "x" * 9000]:
        assert evening.call("GET", "/api/party", None, headers={"Authorization": header}).status == 401


def test_the_real_server_survives_broken_http_and_acts_on_no_half_request(server):
    def head(path, *headers):
        lines = [f"POST {path} HTTP/1.1", "Host: x", f"Authorization: Bearer {server.host}", *headers, "", ""]
        return "\r\n".join(lines).encode()

    def exchange(data):
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as line:
            line.sendall(data)
            line.shutdown(socket.SHUT_WR)
            return line.recv(12)[9:]

    name = json.dumps({"name": "Ana"}).encode()
    for data in [
        head("/api/guests/import", "Content-Length: 500") + b"Ana\nBen\n",
        head("/api/guests/import", "Transfer-Encoding: chunked") + b"8\r\nAna\nBen\n\r\n",
        head("/api/guests", "Content-Length: 500") + name,
        head("/api/guests", "Content-Length: -1") + name,
        head("/api/guests", "Content-Length: many") + name,
        head("/api/guests", "Transfer-Encoding: chunked") + b"zz\r\n" + name,
        head("/api/parties", "Content-Length: 20"),
        head("/api/parties")[:-4] + b"\r\nContent-Length: 20",
        b"\x16\x03\x01\x02\x00" + bytes(200) + b"\r\n\r\n",
        b"GET http://[ HTTP/1.1\r\n\r\n",
    ]:
        assert exchange(data)[:1] in (b"", b"4"), data
    party = server.party()
    assert (party["id"], party["guests"]) == ("p1", [])
