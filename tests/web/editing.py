"""Reads and drives the workshop's editor."""

ACE = "document.querySelector('.editor > .ace_editor').env.editor"


def editor(page):
    return page.get_by_label("The ruleset, in YAML")


def text_of(page):
    editor(page).wait_for(state="attached")
    return page.evaluate(f"{ACE}.getValue()")


def wait_for_text(page, part):
    page.locator(".editor .ace_content", has_text=part).wait_for()


def select(page, part):
    start = text_of(page).index(part)
    page.evaluate(
        f"""(ends) => {{
          const editor = {ACE};
          const [start, end] = ends.map((each) => editor.session.doc.indexToPosition(each));
          editor.selection.setRange({{ start, end }});
          editor.renderer.scrollCursorIntoView();
          editor.focus();
        }}""",
        [start, start + len(part)],
    )


def retype(page, old, new):
    select(page, old)
    page.keyboard.type(new)


def paste_all(page, text):
    editor(page).press("Control+a")
    page.evaluate(f"text => {ACE}.execCommand('paste', {{ text }})", text)


def underlined(page):
    return page.evaluate(
        f"""() => {{
          const {{ session }} = {ACE};
          const marks = Object.values(session.getMarkers(true)).filter((m) => m.clazz === "faulty");
          return marks.map((mark) => session.getTextRange(mark.range));
        }}"""
    )
