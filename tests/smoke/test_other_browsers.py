"""The built site boots and solves a board in Firefox and in WebKitGTK."""

WHAT_IS_SHOWN = """() => {
    const all = selector => [...document.querySelectorAll(selector)];
    const {x, y, width, height} = all("#tree [aria-current] circle")[0].getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 4, y + height / 4);  // clear of scroll bars
    return {
        node: hit.closest(".node")?.dataset.value,
        queens: all("#board [data-queen]").map(square => square.dataset.square).join(),
        line: all("#code [aria-current]").map(line => line.textContent.trim()).join(),
        drawn: all("#drawing .placed").filter(queen => queen.getBoundingClientRect().width).length,
    };
}"""


def test_a_board_is_solved(tab, site):
    tab.goto(f"{site.url}#panels=code,stack,tree")
    tab.click("#board [data-square=d5]")
    tab.click("[data-command='transport.skip_to_end']")
    tab.sees(state="solved", step=509)
    assert tab.evaluate(WHAT_IS_SHOWN) == {
        "queens": "b1,f2,a3,g4,d5,h6,c7,e8",
        "line": "place(x, y)",
        "drawn": 7,
        "node": "509",
    }
