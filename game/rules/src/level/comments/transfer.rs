//! Moves comments from the lines of a level to those of the same level after any edits.

use std::collections::BTreeMap;

use crate::level::write::{Node, NodeComments};

pub(super) fn transfer(old: &Node, new: &mut Node) {
    // Those of lines that are gone go above the next line that is not.
    let mut displaced: Vec<String> = Vec::new();
    for (child, index) in old.children.iter().zip(counterparts(&old.children, &new.children)) {
        match index {
            Some(index) => {
                new.children[index].comments.above.append(&mut displaced);
                transfer(child, &mut new.children[index]);
            }
            None => collect_comments(child, &mut displaced),
        }
    }
    let NodeComments { above, beside, above_closing, beside_closing, below } = &old.comments;
    new.comments.above.extend_from_slice(above);
    new.comments.beside.extend_from_slice(beside);
    new.comments.above_closing.extend(displaced.iter().chain(above_closing).cloned());
    new.comments.beside_closing.extend_from_slice(beside_closing);
    new.comments.below.extend_from_slice(below);
}

/// Adds all of its comments and those within it to a list, in their order.
pub(super) fn collect_comments(node: &Node, all: &mut Vec<String>) {
    let NodeComments { above, beside, above_closing, beside_closing, below } = &node.comments;
    all.extend(above.iter().chain(beside).cloned());
    node.children.iter().for_each(|child| collect_comments(child, all));
    all.extend(above_closing.iter().chain(beside_closing).chain(below).cloned());
}

/// What it is known by: its name, or else all that it says.
fn identity(node: &Node) -> String {
    let within = node.children.iter().flat_map(|list| &list.children).map(|item| item.line.as_str());
    node.name.clone().unwrap_or_else(|| within.chain([node.line.as_str()]).collect())
}

/// For each old node, the index of the new one that it has become. No two have the same.
fn counterparts(old: &[Node], new: &[Node]) -> Vec<Option<usize>> {
    let [before, after] = [old, new].map(|nodes| Vec::from_iter(nodes.iter().map(identity)));
    let start = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
    let from_the_end = before[start..].iter().rev().zip(after[start..].iter().rev());
    let end = from_the_end.take_while(|(old, new)| old == new).count();

    let mut found: Vec<Option<usize>> = vec![None; old.len()];
    (0..start).for_each(|index| found[index] = Some(index));
    (1..=end).for_each(|back| found[old.len() - back] = Some(new.len() - back));
    let moved_to = unique(&after[start..new.len() - end]);
    for (text, from) in unique(&before[start..old.len() - end]) {
        if let (Some(from), Some(Some(to))) = (from, moved_to.get(text)) {
            found[start + from] = Some(start + to);
        }
    }

    // An item that was edited, or is one of several alike, is known by the item that it follows.
    let mut is_free: Vec<bool> = vec![true; new.len()];
    found.iter().flatten().for_each(|&index| is_free[index] = false);
    let mut next: usize = 0;
    for (node, found) in old.iter().zip(&mut found) {
        if found.is_none() && node.name.is_none() && is_free.get(next) == Some(&true) {
            (*found, is_free[next]) = (Some(next), false);
        }
        next = found.map_or(next, |index| index + 1);
    }
    found
}

/// The index of each text, or none if it is there more than once.
fn unique(texts: &[String]) -> BTreeMap<&str, Option<usize>> {
    let mut indices: BTreeMap<&str, Option<usize>> = BTreeMap::new();
    for (index, text) in texts.iter().enumerate() {
        indices.entry(text).and_modify(|index| *index = None).or_insert(Some(index));
    }
    indices
}
