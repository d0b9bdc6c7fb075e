"""Hypothesis strategies shared by the tests."""

from hypothesis import strategies as st

from farkle_core.rules import ALLOWED, Rules


def _values(allowed):
    values = st.sampled_from(allowed)
    # Most house rules are off, so off deserves more than one draw in sixty.
    return st.just(0) | values if 0 in allowed and isinstance(allowed, range) else values


any_rules = st.builds(Rules, **{field: _values(allowed) for field, allowed in ALLOWED.items()})
seeds = st.binary(min_size=32, max_size=32)
