import pytest

from hooks.conftest import install  # noqa: F401
from web.conftest import chromium, client, window  # noqa: F401
from web.serving import PATIENCE

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def visitor(chromium):  # noqa: F811
    """A page on a phone. An error that no script catches fails the test."""
    context, errors = chromium.new_context(**PHONE, reduced_motion="reduce"), []
    context.set_default_timeout(PATIENCE * 1000)
    context.on("weberror", lambda found: errors.append(found.error.stack))
    yield context.new_page()
    context.close()
    assert errors == []
