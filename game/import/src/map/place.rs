//! Turns each thing that has a meaning into cells or a piece, and reports the others.

use std::collections::{BTreeMap, BTreeSet};

use fairground_rules::{
    edit::Area,
    games::platformer::{
        Cell, TILE, Tile,
        declaration::{BOSS, PLATFORM, ROPE},
    },
    level::{Outline, Piece, PieceKind},
    limits,
    text::quote,
};
use glam::{IVec2, Vec2};

use super::{
    decide::{Decision, Omission},
    layer_size,
    meaning::{Meaning, is_terrain},
    objects,
    survey::{LayerInfo, Shape, Survey, Thing},
};
use crate::{NoteKind, Refusal, Report, budget::Budget, report::counted};

/// How many names that mean nothing are given for one layer.
const MOST_NAMES: usize = 10;

/// The cells of one layer that stand for one tile.
pub(super) struct ItemGroup {
    pub layer: String,
    pub tile: Tile,
    pub cells: Vec<Cell>,
    /// Whether they were placed freely, and so may have been drawn a little way into the ground.
    pub may_rise: bool,
}

/// All that a map holds for a level. Pieces are in the level's pixels, from the map's origin.
#[derive(Default)]
pub(super) struct Found {
    pub groups: Vec<ItemGroup>,
    pub pieces: Vec<Piece>,
}

/// Leaves each decision as the very tile or piece that its thing became.
pub(super) fn place(
    survey: &Survey,
    decisions: &mut [Decision],
    report: &mut Report,
) -> Result<Found, Refusal> {
    settle(survey, decisions);
    let mut placer = Placer {
        survey,
        found: Found::default(),
        covered: layer_size::budget(),
        points: Budget::of(limits::POINTS, "points in routes"),
        refused: BTreeSet::new(),
    };
    for layer in &survey.layers {
        let (groups, pieces) = (placer.found.groups.len(), placer.found.pieces.len());
        for index in layer.things.clone() {
            let thing = &survey.things[index];
            match decisions[index] {
                Ok(Meaning::Tile(tile)) => placer.add_cells(thing, tile, layer, groups)?,
                Ok(meaning) => {
                    if let Some(kind) = meaning.piece_kind()
                        && let Err(reason) = placer.add_pieces(thing, kind)?
                    {
                        decisions[index] = Err(Omission::Shape(reason));
                    }
                }
                Err(_) => {}
            }
        }
        report_pieces(&layer.title, &placer.found.pieces[pieces..], report);
        for name in std::mem::take(&mut placer.refused) {
            let note = "the setting of that name does not allow its value";
            report.add(NoteKind::LeftOut, format!("{}, property {}: {note}", layer.title, quote(&name)));
        }
        report_omissions(survey, layer, decisions, report);
    }
    Ok(placer.found)
}

fn settle(survey: &Survey, decisions: &mut [Decision]) {
    let is_ledge = |thing: &Thing| thing.geometry().is_some_and(|geometry| geometry.is_ledge());
    let has_ground = survey.things.iter().zip(&*decisions).any(|(thing, decision)| match decision {
        Ok(Meaning::Platform) => !is_ledge(thing),
        _ => matches!(decision, Ok(Meaning::Tile(Tile::Ground) | Meaning::Collides(true))),
    });
    let is_meant = |tile: Tile, opener: Meaning| {
        decisions.contains(&Ok(opener))
            || survey.names.all.iter().any(|name| name.chosen == Some(Meaning::Tile(tile)))
    };
    let are_gates_meant = is_meant(Tile::Gate, Meaning::Piece(BOSS.name));
    let are_blocks_meant = is_meant(Tile::BlueBlock, Meaning::Tile(Tile::Switch));
    for (thing, meaning) in
        survey.things.iter().zip(decisions).filter_map(|it| Some((it.0, it.1.as_mut().ok()?)))
    {
        *meaning = match *meaning {
            Meaning::Platform if has_ground && is_ledge(thing) => Meaning::Tile(Tile::Plank),
            Meaning::Platform | Meaning::Collides(_) => Meaning::Tile(Tile::Ground),
            Meaning::Spawn => Meaning::Tile(Tile::Start),
            // Tiles can have no route, and cannot swing.
            Meaning::Piece(name) if name == PLATFORM.name && !thing.is_object() => Meaning::Tile(Tile::Plank),
            Meaning::Piece(name) if name == ROPE.name && !thing.is_object() => Meaning::Tile(Tile::Ladder),
            // With no boss to beat, it would stand open.
            Meaning::Tile(Tile::Gate) if !are_gates_meant => Meaning::Tile(Tile::Door),
            // With no switch, it would never be solid.
            Meaning::Tile(Tile::BlueBlock) if !are_blocks_meant => Meaning::Tile(Tile::Ground),
            meaning => meaning,
        };
    }
}

struct Placer<'a> {
    survey: &'a Survey<'a>,
    found: Found,
    covered: Budget,
    points: Budget,
    /// Properties of the layer's objects whose values their settings do not allow.
    refused: BTreeSet<String>,
}

impl Placer<'_> {
    /// The layer's groups begin at `first`.
    fn add_cells(
        &mut self,
        thing: &Thing,
        tile: Tile,
        layer: &LayerInfo,
        first: usize,
    ) -> Result<(), Refusal> {
        let groups = &mut self.found.groups;
        let index = (first..groups.len()).find(|&index| groups[index].tile == tile).unwrap_or_else(|| {
            let may_rise = thing.is_object() && !is_terrain(tile);
            groups.push(ItemGroup { layer: layer.title.clone(), tile, cells: Vec::new(), may_rise });
            groups.len() - 1
        });
        let cells = &mut groups[index].cells;
        match (thing.geometry(), thing.tiles().first()) {
            (Some(geometry), _) if is_terrain(tile) => {
                cells.extend(geometry.covered_cells(&mut self.covered)?)
            }
            (None, Some((_, first))) => {
                let area = objects::drawn_area(first, self.survey.cell_size);
                let foot =
                    Area::cell(IVec2::new((area.min.x + area.max.x - 1).div_euclid(2), area.max.y - 1));
                let area = if is_terrain(tile) { area } else { foot };
                self.covered.spend(
                    (area.size().as_usizevec2().element_product() - 1).saturating_mul(thing.count()),
                )?;
                cells.extend(thing.cells().flat_map(|cell| area.shifted(cell).cells()));
            }
            _ => cells.extend(thing.cells()),
        }
        Ok(())
    }

    /// The inner error is why its shape does not suit the piece.
    fn add_pieces(&mut self, thing: &Thing, kind: &PieceKind) -> Result<Result<(), &'static str>, Refusal> {
        match &thing.shape {
            Shape::Object(object, Ok(geometry)) => {
                match geometry.piece(kind, object, self.survey.cell_size) {
                    Ok(mut piece) => {
                        let given = objects::settings(kind, object);
                        let allowed = given.allowed(kind.settings);
                        self.refused.extend(given.0.into_keys().filter(|name| !allowed.0.contains_key(name)));
                        piece.settings.0.extend(allowed.0);
                        self.points.spend(piece.points.len())?;
                        self.found.pieces.push(piece);
                    }
                    Err(reason) => return Ok(Err(reason)),
                }
            }
            _ if kind.outline == Outline::Required => {
                return Ok(Err("it needs a route; draw it as a polyline"));
            }
            _ => {
                let room = (limits::PIECES + 1).saturating_sub(self.found.pieces.len());
                let within = Vec2::new(0.5, if kind.stands { 1.0 } else { 0.5 });
                self.found.pieces.extend(thing.cells().take(room).map(|cell| Piece {
                    kind: kind.name.to_owned(),
                    at: (cell.as_vec2() + within) * TILE,
                    ..Piece::default()
                }));
            }
        }
        Ok(Ok(()))
    }
}

fn report_pieces(title: &str, pieces: &[Piece], report: &mut Report) {
    for meaning in Meaning::offered() {
        let count = pieces
            .iter()
            .filter(|piece| matches!(meaning, Meaning::Piece(kind) if kind == piece.kind))
            .count();
        if count > 0 {
            report.add(NoteKind::Mapped, format!("{title}: {}", counted(count, meaning.name())));
        }
    }
    if pieces.iter().any(|piece| piece.kind == PLATFORM.name && piece.points.is_empty()) {
        let note = "a moving platform with no route stands still; draw it as a polyline";
        report.add(NoteKind::Warning, format!("{title}: {note}"));
    }
}

fn report_omissions(survey: &Survey, layer: &LayerInfo, decisions: &[Decision], report: &mut Report) {
    let mut omitted: BTreeMap<(Omission, bool), (usize, BTreeSet<&str>)> = BTreeMap::new();
    for index in layer.things.clone() {
        let (thing, Err(omission)) = (&survey.things[index], decisions[index]) else { continue };
        let (count, names) = omitted.entry((omission, thing.is_object())).or_default();
        *count += thing.count();
        names.extend(thing.names.first().map(|&name| survey.names.all[name].text.as_str()));
    }
    for ((omission, are_objects), (count, names)) in omitted {
        let mut listed: Vec<String> = names.iter().take(MOST_NAMES).map(|name| quote(name)).collect();
        listed.extend((names.len() > MOST_NAMES).then(|| format!("and {} more", names.len() - MOST_NAMES)));
        let names = if listed.is_empty() { String::new() } else { format!(" ({})", listed.join(", ")) };
        let things = counted(count, if are_objects { "object" } else { "cell" });
        report.add(NoteKind::LeftOut, format!("{}, {things}{names}: {}", layer.title, omission.reason()));
    }
}
