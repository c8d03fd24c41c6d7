//! Boxes within boxes, and where each lands. taffy does the arithmetic.

mod node;

use macroquad::math::{Rect, Vec2, vec2};
use taffy::{AvailableSpace, NodeId, Size, TaffyTree};

pub use node::{Gesture, Look, Node, Overflow, Surface};

use crate::scene::Fonts;

/// What a box shows, and where.
#[derive(Clone, Debug)]
pub struct Placed {
    pub look: Look,
    /// As it lies while nothing is scrolled.
    pub area: Rect,
    pub layer: Layer,
}

/// What a box lies within.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Fixed,
    /// A [`Look::Scroller`].
    Scrolled,
    /// A [`Look::Sheet`].
    Sheet,
}

/// Lays `root` out over `area`. Boxes that show nothing are left out, and the rest come lowest first.
pub fn place(root: Node, area: Rect, fonts: &Fonts) -> Vec<Placed> {
    let mut tree = TaffyTree::with_capacity(64);
    tree.disable_rounding();
    let root = insert(root.size(area.w, area.h), &mut tree);
    let room = Size {
        width: AvailableSpace::Definite(area.w),
        height: AvailableSpace::Definite(area.h),
    };
    let measured = tree.compute_layout_with_measure(root, room, |input, _, look, style| {
        let measure = |known: Size<Option<f32>>, room: Size<AvailableSpace>| {
            let size = natural_size(
                look.as_deref(),
                known.width.or(room.width.into_option()),
                fonts,
            );
            Size {
                width: size.x,
                height: size.y,
            }
        };
        taffy::compute_leaf_layout(input, style, |_, _| 0.0, measure)
    });
    measured.expect("the root is in the tree");
    let mut placed = Vec::new();
    collect(&mut tree, root, area.point(), Layer::Fixed, &mut placed);
    placed
}

fn insert(
    Node {
        style,
        look,
        children,
    }: Node,
    tree: &mut TaffyTree<Look>,
) -> NodeId {
    let children: Vec<_> = children
        .into_iter()
        .map(|child| insert(child, tree))
        .collect();
    let node = tree
        .new_with_children(style, &children)
        .expect("the children are in the tree");
    tree.set_node_context(node, look)
        .expect("it is in the tree");
    node
}

fn natural_size(look: Option<&Look>, width: Option<f32>, fonts: &Fonts) -> Vec2 {
    let Some(Look::Text(text, style, overflow)) = look else {
        return Vec2::ZERO;
    };
    let unbroken = fonts.text_width(text, *style);
    match (overflow, width) {
        (Overflow::Wrap(most_lines), Some(width)) if unbroken > width => vec2(
            width,
            style.height_of(fonts.wrap(text, width, *style).len().min(*most_lines)),
        ),
        _ => vec2(unbroken, style.height_of(1)),
    }
}

fn collect(
    tree: &mut TaffyTree<Look>,
    node: NodeId,
    origin: Vec2,
    layer: Layer,
    all: &mut Vec<Placed>,
) {
    let layout = tree.layout(node).expect("it is in the tree");
    let corner = origin + vec2(layout.location.x, layout.location.y);
    let area = Rect::new(corner.x, corner.y, layout.size.width, layout.size.height);
    let look = tree
        .get_node_context_mut(node)
        .map(|look| std::mem::replace(look, Look::Content));
    let inner_layer = match look {
        Some(Look::Scroller) => Layer::Scrolled,
        Some(Look::Sheet) => Layer::Sheet,
        _ => layer,
    };
    all.extend(look.map(|look| Placed { look, area, layer }));
    for child in tree.children(node).expect("it is in the tree") {
        collect(tree, child, corner, inner_layer, all);
    }
}
