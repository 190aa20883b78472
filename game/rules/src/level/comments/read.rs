//! Finds the line of the canonical text that each comment belongs to, however the file was laid out.

use std::{collections::BTreeMap, iter::Peekable};

use super::{
    tokens::{self, Token},
    transfer::collect_comments,
};
use crate::level::write::Node;

/// Gives the nodes of a level the comments of the text that it was parsed from.
pub(super) fn attach(source: &str, root: &mut Node) {
    let mut reader = Reader(tokens::of(source).peekable());
    root.comments.below = reader.node(root);
}

struct Reader<Tokens: Iterator>(Peekable<Tokens>);

impl<'a, Tokens: Iterator<Item = Token<'a>> + Clone> Reader<Tokens> {
    /// Reads a node with its comma. If it has none, gives the comments on the lines between it and what ends its parent.
    fn node(&mut self, node: &mut Node) -> Vec<String> {
        let mut depth: usize = 0;
        let (beside, left_over) = loop {
            let (mut trailing, own_lines) = (self.trailing_comments(), self.comments());
            let Some(token) = self.0.next_if(|token| depth > 0 || !token.is_closing()) else {
                break (trailing, own_lines);
            };
            let is_end = depth == 0 && token.text == ",";
            if is_end && !token.starts_line && own_lines.is_empty() {
                trailing.extend(self.trailing_comments());
                break (trailing, own_lines);
            }
            // A question or a piece that was spread over lines gets one, with room for no comment inside it.
            node.comments.above.extend(trailing.into_iter().chain(own_lines));
            if is_end {
                break (self.trailing_comments(), Vec::new());
            } else if depth == 0
                && node.closing.is_some()
                && node.line.ends_with(token.text)
                && token.is_opening()
            {
                self.children(node);
            } else {
                depth = depth + usize::from(token.is_opening()) - usize::from(token.is_closing());
            }
        };
        if node.closing.is_some() {
            node.comments.beside_closing.extend(beside);
        } else {
            node.comments.beside.extend(beside);
        }
        left_over
    }

    /// Reads from after an opening bracket to after its closing one.
    fn children(&mut self, parent: &mut Node) {
        parent.comments.beside.extend(self.trailing_comments());
        let names = parent.children.iter().enumerate();
        let names: BTreeMap<String, usize> =
            names.filter_map(|(index, child)| Some((child.name.clone()?, index))).collect();
        for count in 0.. {
            let above = self.comments();
            let Some(&first) = self.0.peek().filter(|token| !token.is_closing()) else {
                self.0.next();
                return parent.comments.above_closing.extend(above);
            };
            let index = if names.is_empty() { Some(count) } else { names.get(&as_name(first)).copied() };
            let mut unknown = Node::default();
            let child = index.and_then(|index| parent.children.get_mut(index)).unwrap_or(&mut unknown);
            child.comments.above.extend(above);
            let left_over = self.node(child);
            collect_comments(&unknown, &mut parent.comments.above_closing);
            parent.comments.above_closing.extend(left_over);
        }
    }

    fn comments(&mut self) -> Vec<String> {
        std::iter::from_fn(|| self.0.next_if(|token| token.is_comment())).map(as_comment).collect()
    }

    /// The comments that are left on this line, unless they lead up to something else on it.
    fn trailing_comments(&mut self) -> Vec<String> {
        let (mut ahead, is_on_line) =
            (self.0.clone(), |token: &Token| token.is_comment() && !token.starts_line);
        let comments: Vec<String> =
            std::iter::from_fn(|| ahead.next_if(is_on_line)).map(as_comment).collect();
        if ahead.peek().is_some_and(|next| !next.starts_line && !next.is_closing() && next.text != ",") {
            return Vec::new();
        }
        self.0 = ahead;
        comments
    }
}

fn as_comment(token: Token) -> String {
    token.text.lines().map(str::trim_end).collect::<Vec<&str>>().join("\n")
}

/// A field's name is bare, and a setting's is a string in any letter case.
fn as_name(token: Token) -> String {
    ron::from_str::<String>(token.text)
        .map_or_else(|_| token.text.trim_start_matches("r#").to_owned(), |name| name.trim().to_lowercase())
}
