//! Parsing boards as players type and paste them.

use twenty48_core::Board;

fn parse_and_print(text: &str) -> String {
    text.parse::<Board>()
        .map_or_else(|error| error.to_string(), |board| board.to_string())
}

#[test]
fn delimiters_and_decoration_do_not_change_the_board() {
    for text in [
        "2 0 4/. 8 .",
        "\u{feff}2, 0, 4\r\n\r\n0, 8, 0\r\n",
        "2\t0\t4\r0\t8\t0",
        " 2,0,4, / 0,8,0, /",
        "2;0;4\n0;8;0",
        "2，0，4/0，8，0",
        "\"2\",\"0\",\"4\"\n\"0\",\"8\",\"0\"",
        "[[2, 0, 4],\n [0, 8, 0]]",
        "２，０，４／０，８，０",
        "2、。、4/。、8、。",
        "2.0,0.0,4.0\n0.00,8.00,0.00",
        "array([[2., 0., 4.],\n       [nan, 8., 0.]])",
        "`2,0,4/0,8,0`",
        "```2,0,4\n0,8,0```",
        "```\n2\t\t4\n\t8\t\n```\n",
        "```text\r\n| 2 | | 4 |\r\n| | 8 | |\r\n```",
    ] {
        assert_eq!(parse_and_print(text), "2,0,4/0,8,0", "{text:?}");
    }
}

#[test]
fn a_blank_is_an_empty_cell_and_never_changes_the_size() {
    for board in [
        "2,4,8,0/4,8,2,0/2,4,8,0/4,8,2,0",
        "0,2,4,8/0,4,8,2/0,2,4,8/0,4,8,2",
        "0,2,4,8/4,0,8,2/2,4,0,8/4,8,2,0",
        "0,0,0,0/0,2,0,0/0,0,0,0/0,0,0,0",
        "0,0,0,0/0,0,0,0/0,0,0,0/2,0,0,0",
        "2,0,0,0/4,0,0,0/8,0,0,0/2,0,0,0",
    ] {
        let blanked = board.replace('0', "");
        for separator in ["\t", ",", ";", ", ", " | "] {
            for (line_end, last) in [("\n", ""), ("\r\n", "\r\n")] {
                let text = blanked.replace(',', separator).replace('/', line_end) + last;
                assert_eq!(parse_and_print(&text), board, "{text:?}");
            }
        }
    }
}

#[test]
fn every_pasted_form_gives_the_same_board() {
    let pad_row = |row: &str| format!("|  |  |  |\n{row}\n|  |  |  |\n+--+--+--+\n");
    let cell = |x, y, value| format!(r#"{{"position":{{"x":{x},"y":{y}}},"value":{value}}}"#);
    let state = format!(
        r#"{{"grid":{{"size":3,"cells":[[{},null,null],[null,null,{}],[{},null,null]]}},"score":8,"over":false}}"#,
        cell(0, 0, 2),
        cell(1, 2, 1024),
        cell(2, 0, 4)
    );
    for text in [
        "2 - 4\n_ __ -\n. 1024 0",
        "2\t\t4\n\t\t\n\t1,024\t\n",
        "\t2\t0\t4\n\t0\t0\t0\n\t0\t1024\t0\n",
        "\t2 0 4\n\t0 0 0\n\t0 1024 0\n",
        "2,0,4,\n0,0,0,\n0,1024,0",
        "2,0,4|0,0,0|0,1024,0",
        "| 2 |   | 4 |\n|   |   |   |\n|   | 1024 | |",
        "|2|-|4|\n|-|-|-|\n|-|1024|-|",
        "|2||4|\n|-|-|-|\n||||\n||1024||",
        "| | | |\n|:-:|:-:|:-:|\n|2| |4|\n| | | |\n| |1024| |",
        "+--+--+--+\n|2 |  |4 |\n+--+--+--+\n|  |  |  |\n+--+--+--+\n| |1024| |\n+--+--+--+",
        "┌─┬─┬─┐\n│2│ │4│\n├─┼─┼─┤\n│ │ │ │\n├─┼─┼─┤\n│ │1024│ │\n└─┴─┴─┘",
        &["|2 |  |4 |", "|  |  |  |", "| |1024| |"]
            .map(pad_row)
            .concat(),
        "2 0 4 0 0 0 0 1024 0",
        "[2, 0, 4, 0, 0, 0, 0, 1024, 0]",
        "2\n0\n4\n0\n0\n0\n0\n1024\n0\n",
        "[[2, null, 4], [null, null, null], [null, 1024, null]]",
        "https://2048verse.com/p/1020000a0",
        "<2048verse.com/p/1020000A0?from=chat>",
        "https://example.org/?board=2,0,4%2F0,0,0/0,1024,0&fours=25",
        &state,
        &format!("{state:?}"),
    ] {
        assert_eq!(parse_and_print(text), "2,0,4/0,0,0/0,1024,0", "{text}");
    }
}

#[test]
fn a_flat_list_is_a_square() {
    for side in 3..=8 {
        let board: Board = vec!["2"; side * side].join(",").parse().unwrap();
        assert_eq!([board.size().rows(), board.size().columns()], [side; 2]);
    }
}

#[test]
fn sixteen_characters_are_exponents() {
    assert_eq!(
        parse_and_print("12aG0000....000b"),
        "2,4,1024,65536/0,0,0,0/0,0,0,0/0,0,0,2048"
    );
}

#[test]
fn each_fault_is_named() {
    let invalid_inputs = [
        "",
        "2,2,2",
        "2,2/2",
        "2,4,8,/4,8,2,",
        "2\t\t8\t\n\t8\t2\t\n4\t\t\t",
        "2,,8\n,8,2\n4,,\n,,\n",
        "https://2048verse.com/p/12a",
        r#"{"grid":{"size":2,"cells":[[null,null],[nu"#,
        "2\t4\t8\t\n4\t8\t2",
        "2,0,0,2",
        "2,3/0,0",
        "1,0/0,0",
        "2.5,0/0,0",
        "1.024 0/0 0",
        "2,\u{1b}x/0,0",
        "2199023255552,0/0,0",
    ];
    insta::assert_snapshot!(
        invalid_inputs
            .map(|text| format!("{text:?}\n  {}", parse_and_print(text)))
            .join("\n")
    );
}
