//! Turns the translation files into Rust items, so that a missing message or variable, in the code
//! or in any language, fails the build. Fluent runs only here: the program gets templates, which
//! spares it the parsing and the page a fifteenth of its size.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

#[path = "src/text/marks.rs"]
mod marks;

/// Each message's variables, by its key. `count` is first.
type Messages = BTreeMap<String, Vec<String>>;

fn main() {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let write = |name: &str, code| fs::write(out.join(name), code).expect("cargo made the folder");
    let english = messages(&resource("locales/en".as_ref()));
    for folder in fs::read_dir("locales")
        .expect("it is in the package")
        .flatten()
    {
        let language = folder.file_name().display().to_string();
        let resource = resource(&folder.path());
        let translated = messages(&resource);
        for key in english.keys().chain(translated.keys()) {
            let wanted = english.get(key);
            let found = translated.get(key);
            assert!(
                wanted == found,
                "{key} has the variables {wanted:?} in en, {found:?} in {language}"
            );
        }
        write(
            &format!("{language}.rs"),
            templates(&language, resource, &english),
        );
    }
    let items = english
        .iter()
        .enumerate()
        .map(|(index, (key, names))| item(index, key, names));
    write("messages.rs", items.collect());
}

/// A page has no commands, and leaves their text out.
fn resource(folder: &Path) -> FluentResource {
    let is_page = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let files = if is_page {
        &["game.ftl"][..]
    } else {
        &["game.ftl", "commands.ftl"]
    };
    let read = |file| fs::read_to_string(folder.join(file)).expect("each language has each file");
    FluentResource::try_new(files.iter().map(read).collect())
        .unwrap_or_else(|(_, faults)| panic!("{}: {faults:?}", folder.display()))
}

fn messages(resource: &FluentResource) -> Messages {
    let mut messages = Messages::new();
    for entry in resource.entries() {
        if let Entry::Message(message) = entry {
            let mut variables = BTreeSet::new();
            gather(
                message.value.as_ref().expect("each message has a value"),
                &mut variables,
            );
            let variables = variables
                .take("count")
                .into_iter()
                .chain(variables)
                .collect();
            let key = message.id.name;
            assert!(
                messages.insert(key.into(), variables).is_none(),
                "{key} is there twice"
            );
        }
    }
    messages
}

fn gather(pattern: &Pattern<&str>, variables: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => inline,
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                let is_count = matches!(selector, InlineExpression::VariableReference { id } if id.name == "count");
                assert!(is_count, "only $count chooses a form, not {selector:?}");
                variants
                    .iter()
                    .for_each(|variant| gather(&variant.value, variables));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => _ = variables.insert(id.name.into()),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("only variables and strings are checked, not {other:?}"),
        }
    }
}

/// A language's `Templates`, as code.
fn templates(language: &str, resource: FluentResource, messages: &Messages) -> String {
    let mut bundle = FluentBundle::new(vec![language.parse().expect("folders are language tags")]);
    // The marks that isolate variables would show as boxes.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| {
        matches!(value, FluentValue::Number(_)).then(|| blank(0).into())
    }));
    bundle.add_resource_overriding(resource);
    let template_of = |key: &str, variables: &[String], count: usize| {
        let value = |index, name| match name {
            "count" => FluentValue::from(count),
            _ => FluentValue::from(blank(index).to_string()),
        };
        let values: FluentArgs = variables
            .iter()
            .enumerate()
            .map(|(index, name)| (name, value(index, name)))
            .collect();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let pattern = pattern.expect("every language has every message");
        bundle
            .format_pattern(pattern, Some(&values), &mut Vec::new())
            .into_owned()
    };

    let mut forms = Vec::new();
    let form_for_count = Vec::from_iter((0..marks::COUNTS).map(|count| {
        let all = messages
            .iter()
            .map(|(key, variables)| template_of(key, variables, count));
        let form = Vec::from_iter(all).join(marks::SEPARATOR);
        forms
            .iter()
            .position(|known| *known == form)
            .unwrap_or_else(|| {
                forms.push(form);
                forms.len() - 1
            })
    }));
    format!("Templates {{ forms: &{forms:?}, form_for_count: {form_for_count:?} }}")
}

/// A constant for a message without variables, and otherwise a struct with a field for each.
fn item(index: usize, key: &str, variables: &[String]) -> String {
    if variables.is_empty() {
        let name = key.replace('-', "_").to_uppercase();
        return format!("pub const {name}: Plain = Plain({index});\n");
    }
    let name: String = key
        .split('-')
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect();
    let (mut types, mut bounds, mut fields, mut values) =
        <(String, String, String, String)>::default();
    for (place, variable) in variables.iter().enumerate() {
        _ = write!(types, "T{place},");
        _ = write!(bounds, "T{place}: Display,");
        _ = write!(fields, "pub {variable}: T{place},");
        _ = write!(values, "&self.{variable},");
    }
    format!(
        "pub struct {name}<{types}> {{ {fields} }}
        impl<{bounds}> Message for {name}<{types}> {{
            fn say(&self, words: &Words) -> String {{ words.format({index}, &[{values}]) }}
        }}\n"
    )
}

/// What stands for a message's variable.
fn blank(variable: usize) -> char {
    let blank = marks::BLANKS.clone().nth(variable);
    blank.expect("a message has at most eight variables")
}
