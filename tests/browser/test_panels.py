from playwright.sync_api import expect


def test_code(visit):
    reader = visit("n=4&step=5")
    reader.press("Code", "Step forward")
    expect(reader["#code [aria-current]"]).to_contain_text('yield reject(x, y, "sum"')
    expect(reader["#variables .hit"].first).to_have_text("x + y5")
    reader.follow("strategy=fewest-first&panels=code&step=1")
    expect(reader["#code"]).to_contain_text("fewest safe squares")
    expect(reader["#code [aria-current]"]).to_contain_text("yield place(x, y)")


def test_stack_and_the_debuggers_moves(visit):
    reader = visit("n=4&q=a3&step=8&panels=stack")
    expect(reader["#stack li"]).to_have_count(4)
    expect(reader["#stack li"].nth(2)).to_contain_text("passed over")
    reader["#stack li"].nth(1).hover()
    expect(reader["#drawing .lit"]).to_have_attribute("y", "100")
    reader.follow("n=4&step=4&panels=stack").press("Step over")
    reader.sees(step=9)
    expect(reader["#drawing .lit"]).to_have_count(0)
    reader.press("Step out")
    reader.sees(step=21)


def test_tree(visit):
    reader = visit("n=4&step=end&panels=tree")
    expect(reader["#tree .solution"]).to_have_count(1)
    reader.frame.get_by_role("treeitem", name="c2, step 4, a dead end").click()
    reader.sees(step=4)

    reader.follow("n=20&step=4000000&panels=tree")
    nodes = reader["#tree [role=treeitem]"].count()
    reader["#tree .fold"].first.click()
    assert reader["#tree [role=treeitem]"].count() > nodes
    assert reader["#tree *"].count() < 5_000
    reader["#tree"].focus()
    for key in "Home", "ArrowDown", "ArrowDown", "Enter":
        reader.frame.keyboard.press(key)
    reader.sees(step=4)


def test_attacked_squares_and_predict(visit):
    reader = visit("n=4&step=1")
    reader.field("Attacked squares").check()
    expect(reader.square("b2")).to_have_attribute("aria-label", "b2, attacked")
    reader.field("Predict").check()
    reader.square("b2").click()
    expect(reader["#quiz-verdict"]).to_contain_text("both have x − y = 0")
    reader.press("Nowhere: it will backtrack")
    expect(reader["#quiz-score"]).to_have_text("Score: 1 of 2")


def test_map(visit):
    reader = visit()
    expect(reader.button("First-queen map")).to_be_hidden()
    reader["#explore summary"].click()
    reader.press("First-queen map")
    expect(reader["#start-g8"]).to_have_text("1,370")
    reader.field("solutions through the square").check()
    expect(reader["#map-scale"]).to_have_text("4 18")
    reader["#start-a1"].focus()
    for key in "ArrowDown", "Enter", "ArrowRight":
        reader.frame.keyboard.press(key)
    reader.sees(state="playing")
    assert reader.queens("fixed") == "a2"
    expect(reader["#start-b2"]).to_be_focused()

    reader.follow("n=20&panels=map")
    expect(reader["#start-a1"]).not_to_have_class("waiting")
    reader.frame.wait_for_function("document.getElementById('map-progress').value > 1")
    assert reader["#map-progress"].evaluate("bar => bar.position") < 1
    reader["#map-stop"].click()
    expect(reader["#map-progress"]).to_be_hidden()
    expect(reader["#start-t20"]).to_have_class("waiting")


def test_harder_puzzles(visit):
    reader = visit("q=b4&panels=puzzle,solutions")
    reader.field("adds a queen").check()
    reader.square("d6").click()
    expect(reader.alert).to_contain_text("x − y = −2")
    expect(reader["#drawing .attack"]).to_have_count(1)
    reader.square("d5").click()
    expect(reader["#solution-count"]).to_have_text("2 solutions")
    reader.press("Clear the board")
    reader.field("blocks a square").check()
    for square in "c3", "f6", "g6", "d7":
        reader.square(square).click()
    expect(reader["#solution-count"]).to_have_text("65 solutions")
    reader["#grid"].fill(". Q . .\n\n. . .\n. . . .\n. . . .")
    reader.press("Use this grid")
    expect(reader.alert).to_contain_text("Line 3")
    reader["#grid"].fill(".q..\n....\n..#.\n....")
    reader.press("Use this grid", "Skip to end")
    assert reader.queens() == "b1 d2 a3 c4"


def test_solutions(visit):
    reader = visit("panels=solutions")
    expect(reader["#solution-count"]).to_have_text("92 solutions in 12 families")
    reader.press("Next page")
    reader["#gallery button"].nth(1).click()
    expect(reader.sentence).to_contain_text("solution number 14")
    reader.field("Group by rotation and reflection").check()
    expect(reader["#gallery button"]).to_have_count(32)
    reader.follow("n=24&panels=solutions")["#solutions-stop"].click()
    expect(reader["#solution-count"]).to_contain_text("cancelled")


def test_strategies_side_by_side(visit):
    reader = visit("q=g8&panels=compare")
    reader.field("Against").select_option("Fewest first")
    reader.press("Skip to end")
    expect(reader["#state-a"]).to_have_text("Solved at step 1,370")
    expect(reader["#state-b"]).to_have_text("Solved at step 15")
    expect(reader["#work-a"]).to_have_text("1,221")
    reader.field("Against").select_option("Another start")
    reader["#rival-square"].fill(" A6")
    expect(reader["#state-b"]).to_have_text("Solved at step 35")
    reader.field("Strategy").select_option("Forward checking")
    reader.press("Step forward")
    expect(reader["#drawing .ruled-out"]).to_have_count(1)
    reader.follow("n=32&q=p16&strategy=fewest-first&step=end").sees(state="solved")
