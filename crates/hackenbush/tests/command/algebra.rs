//! `--combine`, `compare`, `tree`, and the figures and LaTeX of `calc`, beyond the examples in the docs.

use serde_json::json;

use crate::desk::Desk;
use crate::support::run;

#[test]
fn no_output_replaces_a_file_that_an_expression_reads() {
    let desk = Desk::new();
    desk.run("convert --stalks BR -o a.svg", "").answer();
    let before = desk.read("a.svg");
    for command in
        ["convert --combine", "draw --combine", "tree --combine", "explain --combine", "calc"]
    {
        desk.run(&format!("{command} 1-file(a.svg) -o ./a.svg"), "")
            .expect(2, "both the input and the output");
    }
    assert_eq!(desk.read("a.svg"), before);
}

#[test]
fn files_and_expressions_are_compared() {
    let desk = Desk::new();
    desk.write("a.txt", "0 a green\na b blue\n");
    let answer = desk.run("compare - a.txt --json", "0 a green").json();
    assert_eq!(
        answer,
        json!({"order": "less", "cuts": {"blue": null, "red": {"picture": "second", "edge": 2}}})
    );
    desk.run("compare a.txt b.txt", "").expect(2, "cannot read b.txt");
    desk.run("compare a.txt a.txt --rules misere", "").expect(2, "misère");
    desk.run("compare a.txt 1/2 --rules childish", "").expect(2, "only under normal rules");
}

#[test]
fn a_built_picture_has_its_value_and_a_failed_search_says_how_far_it_looked() {
    let picture = run("build 1/2+^<2>", "").answer();
    assert_eq!(
        run("solve - --only value", picture).answer(),
        run("calc 1/2+^<2> --only value", "").answer()
    );
    run("build ^<2> --max-edges 4", "").expect(2, "up to 4 edges");
    let answer = run("build ^<9> --max-edges 16 --time-limit 0.3 --json", "")
        .expect(3, "up to 9 edges")
        .json();
    assert_eq!([&answer["searched"], &answer["limit"]], [&json!(9), &json!("time")]);
}

#[test]
fn a_tree_says_what_it_cannot_show() {
    run("tree --stalks G^w --replies", "").expect(2, "--best");
    run("tree --nim 40 --depth 2 --to svg", "").expect(2, "2000 pictures");
    let answer = run("tree --nim w 2 --best --first red --json", "").json();
    let wanted = json!({"parent": 0, "player": "red", "cut": {"edge": 1, "height": "2"}, "value": "0", "outcome": "second"});
    assert_eq!(answer["nodes"][1], wanted);
}

#[test]
fn latex_sets_the_values_and_the_figures() {
    let desk = Desk::new();
    let values = "-3/4v3*2\n{0,*|^^,{1|0}}\nw**(1/w)/3-w+*(w×2)\nuptimal_expansion(1/2+*+uptimal(-1,0,2))\n^ ? *\n(*3).LeftOptions";
    let formulas = run("calc --latex", values).answer();
    desk.run("calc {5||3|2} -o graph.tex", "").answer();
    desk.run("tree --stalks BR+G -o tree.tex", "").answer();
    let body: String = formulas.lines().map(|formula| format!("\\[{formula}\\]\n")).collect();
    let figures = "\\input{graph}\n\n\\input{tree}\n";
    desk.write("paper.tex", &format!("\\documentclass{{article}}\\usepackage{{tikz}}\\begin{{document}}\n{body}{figures}\\end{{document}}"));
    desk.latex("paper.tex");
    let text = desk.pages("paper.pdf").concat();
    assert!(["ω", "↑", "15/4"].iter().all(|part| text.contains(part)), "{text}");

    let sum: String = (0..14).map(|power| format!("+-{}", 1 << power)).collect();
    let named = run(&format!("calc --latex {sum}"), "").answer();
    assert!(named.starts_with("g_{") && named.contains("g_{1} = \\{"));
}
