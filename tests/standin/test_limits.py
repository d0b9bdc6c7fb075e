import pytest

from tests.standin.limits import V2, message_problems, modal_problems


def text(content="hello"):
    return {"type": 10, "content": content}


def button(custom_id="a", **extra):
    return {"type": 2, "style": 1, "label": "Roll", "custom_id": custom_id} | extra


def row(*children):
    return {"type": 1, "components": list(children)}


def select(size):
    options = [{"label": str(n), "value": str(n)} for n in range(size)]
    return {"type": 3, "custom_id": "s", "options": options}


def picture(**extra):
    return {"type": 12, "items": [{"media": {"url": "attachment://a.png"}} | extra]}


def v2(*children, **extra):
    return {"flags": V2, "components": [{"type": 17, "components": list(children)}]} | extra


def modal(*inputs, title="Rules", label="Target"):
    labels = [{"type": 18, "label": label, "component": part} for part in inputs]
    return {"title": title, "custom_id": "m", "components": labels}


FILES = [{"id": 0, "filename": "a.png"}]


def test_payloads_at_the_limits_pass():
    assert message_problems(v2(*[text()] * 39)) == []
    assert message_problems(v2(text("x" * 4000), row(select(25)), row(button("x" * 100)))) == []
    assert message_problems(v2(picture(description="x" * 1024), attachments=FILES)) == []
    assert modal_problems(modal(select(25), title="x" * 45)) == []


@pytest.mark.parametrize(
    ("payload", "expected"),
    [
        (v2(*[text()] * 40), "41 components"),
        (v2(text("x" * 2000), text("x" * 2001)), "4001 characters"),
        (v2(text(" ")), "text is empty"),
        (v2(row(*map(button, "abcdef"))), "length 6"),
        (v2(row(button(label="x" * 81))), "label"),
        (v2(row(button("x" * 101))), "custom_id"),
        (v2(row(button()), row(button())), "repeated"),
        (v2(row(button(emoji={"name": "⚀"}))), "Invalid emoji"),
        (v2(row(select(26))), "options"),
        (v2(row(select(2), button())), "alone"),
        (v2(text(), content="hello"), "with the V2 flag"),
        (v2(text(), flags=0), "needs the V2 flag"),
        (v2(picture()), "not among the attachments"),
        (v2(text(), attachments=FILES), "no component shows"),
        (v2(picture(description="x" * 1025), attachments=FILES), "description"),
        ({"content": "x" * 2001}, "content"),
        ({}, "empty"),
    ],
)
def test_a_bad_message_has_its_problem_named(payload, expected):
    (problem,) = message_problems(payload)
    assert expected in problem


@pytest.mark.parametrize(
    ("payload", "expected"),
    [
        (modal(select(2), title="x" * 46), "title"),
        (modal(select(2), label="x" * 46), "label"),
        (modal(*({"type": 4, "custom_id": key} for key in "abcdef")), "length 6"),
        (modal(select(2) | {"disabled": True}), "disabled"),
        (modal(select(1) | {"type": 21}), "options"),
        (modal(button()), "must be an input"),
    ],
)
def test_a_bad_modal_has_its_problem_named(payload, expected):
    (problem,) = modal_problems(payload)
    assert expected in problem
