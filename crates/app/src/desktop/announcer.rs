//! Gathers the news for a screen reader into one announcement at a time.
//!
//! Orca drops an announcement that comes within a tenth of a second of another, and one whose node
//! is gone before it gets to it. A turn and the prompt after it come at once, so one would be lost.

use std::time::Duration;

use accesskit::{Live, Node, NodeId, Role, TreeUpdate};

use crate::text::paragraph_of;

/// From the first piece of news to its announcement.
pub(super) const GATHERING: Duration = Duration::from_millis(400);
const VOICE: NodeId = NodeId(u64::MAX);

#[derive(Default)]
pub(super) struct Announcer {
    /// What the live nodes say, and whether that has been announced.
    news: Vec<(NodeId, String, bool)>,
    words: String,
    is_gathering: bool,
}

impl Announcer {
    /// The tree with one live node, which always stays, in place of its own.
    pub(super) fn revoice(&mut self, mut tree: TreeUpdate) -> TreeUpdate {
        let before = std::mem::take(&mut self.news);
        let root = tree.tree.as_ref().map(|about| about.root);
        for (id, node) in &mut tree.nodes {
            if node.live().is_some() {
                node.clear_live();
                let words = node.value().or(node.label()).unwrap_or_default().to_owned();
                let is_told =
                    before.iter().any(|old| (old.0, &old.1, old.2) == (*id, &words, true));
                self.news.push((*id, words, is_told));
            }
            if Some(*id) == root {
                node.push_child(VOICE);
            }
        }
        let mut voice = Node::new(Role::Label);
        voice.set_live(Live::Polite);
        voice.set_value(self.words.as_str());
        tree.nodes.push((VOICE, voice));
        tree
    }

    /// Whether [`Self::announce`] must now be arranged for.
    pub(super) fn begins_gathering(&mut self) -> bool {
        let begins = !self.is_gathering && self.news.iter().any(|&(.., is_told)| !is_told);
        self.is_gathering |= begins;
        begins
    }

    /// Has the next tree say the news that still stands.
    pub(super) fn announce(&mut self) {
        self.is_gathering = false;
        let untold = self.news.iter_mut().filter_map(|(_, words, is_told)| {
            (!std::mem::replace(is_told, true)).then(|| words.clone())
        });
        let words = paragraph_of(untold);
        if !words.is_empty() {
            // Only a change is announced.
            self.words = if words == self.words { words + " " } else { words };
        }
    }
}

#[cfg(test)]
mod tests {
    use accesskit::{TreeId, TreeInfo};

    use super::*;

    /// What the live nodes say, once a tree with this news has been through the announcer.
    fn heard(announcer: &mut Announcer, news: &[(u64, &str)]) -> Vec<String> {
        let (root, mut window) = (NodeId(0), Node::new(Role::Window));
        window.set_children(news.iter().map(|it| NodeId(it.0)).collect::<Vec<_>>());
        let labels = news.iter().map(|&(id, words)| {
            let mut label = Node::new(Role::Label);
            label.set_value(words);
            label.set_live(Live::Polite);
            (NodeId(id), label)
        });
        let nodes = [(root, window)].into_iter().chain(labels).collect();
        let tree = Some(TreeInfo::new(root));
        let tree =
            announcer.revoice(TreeUpdate { nodes, tree, tree_id: TreeId::ROOT, focus: root });
        assert_eq!(tree.nodes[0].1.children().last(), Some(&VOICE));
        let live = tree.nodes.iter().filter(|(_, node)| node.live().is_some());
        live.map(|(_, node)| node.value().unwrap().to_owned()).collect()
    }

    #[test]
    fn news_that_comes_together_is_said_as_one_and_once_without_what_is_out_of_date() {
        let announcer = &mut Announcer::default();
        assert_eq!(heard(announcer, &[(1, "You: 3."), (9, "Thinking.")]), [""]);
        assert!(announcer.begins_gathering());
        let answered = [(1, "You: 3."), (2, "Cat: 4."), (8, "Your turn.")];
        assert_eq!(heard(announcer, &answered), [""]);
        assert!(!announcer.begins_gathering());
        announcer.announce();
        assert_eq!(heard(announcer, &answered), ["You: 3. Cat: 4. Your turn."]);
        assert!(!announcer.begins_gathering());

        let refused = [(1, "You: 3."), (2, "Cat: 4."), (7, "Empty.")];
        for expected in ["Empty.", "Empty. ", "Empty."] {
            heard(announcer, &answered);
            heard(announcer, &refused);
            assert!(announcer.begins_gathering());
            announcer.announce();
            assert_eq!(heard(announcer, &refused), [expected]);
        }
    }
}
