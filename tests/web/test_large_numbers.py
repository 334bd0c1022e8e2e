"""No number is rounded or wrapped on its way through the page."""

from playwright.sync_api import expect

from web.pointing import button


def test_the_dialog_says_why_a_number_is_none_of_microsofts_deals(client, window):
    page = window(client)
    button(page, "Options for FreeCell").click()
    page.get_by_label("shuffle").select_option("microsoft")
    page.get_by_placeholder("any").fill(str(2**33))
    button(page, "Deal").click()
    expect(page.get_by_role("dialog")).to_contain_text("there is no deal 8589934592")
    window.errors.pop()


def test_an_option_too_long_for_javascript_keeps_every_digit(file, designer, window):
    file.write_text(f"extends: golf\nname: Mine\noptions: {{salt: {{default: {2**53 + 1}}}}}\n")
    page = window(designer, "?game=.")
    button(page, "Options").click()
    expect(page.get_by_label("salt")).to_have_value(str(2**53 + 1))
    page.get_by_label("salt").fill(str(2**53 + 3))
    button(page, "Deal").last.click()
    page.wait_for_url(lambda url: url.endswith(f"set=salt={2**53 + 3}"))
