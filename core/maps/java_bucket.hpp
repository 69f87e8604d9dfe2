// One bucket of a Java HashMap. Its entries always form a doubly linked list, which is the order of
// iteration. In a tree bucket they also form a red-black tree, whose root is the first of the list.
#pragma once

#include <cstdint>

#include <boost/intrusive/rbtree_algorithms.hpp>

#include "core/maps/chain.hpp"
#include "core/maps/java_key.hpp"

namespace hashlab {

enum class NodeColor : std::uint8_t { none, red, black };

struct JavaEntry {
  JavaEntry* next = nullptr;
  JavaEntry* previous = nullptr;
  JavaEntry* parent = nullptr;
  JavaEntry* left = nullptr;
  JavaEntry* right = nullptr;
  EntryId id = no_entry;
  std::int32_t spread = 0;
  std::uint32_t length = 0;
  bool is_string = false;
  NodeColor color = NodeColor::none;

  [[nodiscard]] JavaKey key() const {
    return {spread, is_string, {reinterpret_cast<const char16_t*>(this + 1), length}};
  }
};

struct JavaTreeTraits {
  using node = JavaEntry;
  using node_ptr = JavaEntry*;
  using const_node_ptr = const JavaEntry*;
  using color = NodeColor;

  static node_ptr get_parent(const_node_ptr entry) { return entry->parent; }
  static node_ptr get_left(const_node_ptr entry) { return entry->left; }
  static node_ptr get_right(const_node_ptr entry) { return entry->right; }
  static color get_color(const_node_ptr entry) { return entry->color; }
  static void set_parent(node_ptr entry, node_ptr parent) { entry->parent = parent; }
  static void set_left(node_ptr entry, node_ptr left) { entry->left = left; }
  static void set_right(node_ptr entry, node_ptr right) { entry->right = right; }
  static void set_color(node_ptr entry, color value) { entry->color = value; }
  static color red() { return NodeColor::red; }
  static color black() { return NodeColor::black; }
};

// Where a search ended: at the key, or else at the entry that a new one would follow or hang from.
struct JavaSearch {
  JavaEntry* found = nullptr;
  JavaEntry* last = nullptr;
  bool went_left = false;
  std::uint32_t compared = 0;
};

// A view of the bucket that starts at `first`.
class JavaBucket {
 public:
  explicit JavaBucket(JavaEntry*& first) : first_(first) {}

  [[nodiscard]] bool is_tree() const { return first_ != nullptr && first_->color != NodeColor::none; }

  [[nodiscard]] JavaSearch search(const JavaKey& key, auto&& visit) const {
    return is_tree() ? descend(first_, key, visit) : scan(key, visit);
  }

  // With no `anchor`, the entry becomes the first.
  void link_after(JavaEntry* anchor, JavaEntry* entry) {
    JavaEntry*& link = anchor != nullptr ? anchor->next : first_;
    entry->previous = anchor;
    entry->next = link;
    if (link != nullptr) link->previous = entry;
    link = entry;
  }

  void unlink(JavaEntry* entry) {
    (entry->previous != nullptr ? entry->previous->next : first_) = entry->next;
    if (entry->next != nullptr) entry->next->previous = entry->previous;
  }

  void add_to_tree(const JavaSearch& place, JavaEntry* entry) {
    link_after(place.last, entry);
    move_to_front(hang(first_, place, entry));
  }

  void remove_from_tree(JavaEntry* entry) {
    JavaEntry* root = first_;
    unlink(entry);
    move_to_front(reshape(root, [&](JavaEntry* header) { Tree::erase(header, entry); }));
  }

  // Java judges by the shape alone, so such a tree may hold as many as ten entries.
  [[nodiscard]] bool is_small_tree() const {
    return first_->right == nullptr || first_->left == nullptr || first_->left->left == nullptr;
  }

  void make_tree() {
    JavaEntry* root = nullptr;
    for (JavaEntry* entry = first_; entry != nullptr; entry = entry->next) {
      root = hang(root, descend(root, entry->key(), [](const JavaEntry&) {}), entry);
    }
    move_to_front(root);
  }

  void make_list() {
    for (JavaEntry* entry = first_; entry != nullptr; entry = entry->next) {
      entry->parent = entry->left = entry->right = nullptr;
      entry->color = NodeColor::none;
    }
  }

 private:
  using Tree = boost::intrusive::rbtree_algorithms<JavaTreeTraits>;

  [[nodiscard]] JavaSearch scan(const JavaKey& key, auto&& visit) const {
    JavaSearch search;
    for (JavaEntry* entry = first_; entry != nullptr; entry = entry->next) {
      visit(*entry);
      ++search.compared;
      if (entry->key() == key) return {.found = entry};
      search.last = entry;
    }
    return search;
  }

  static JavaSearch descend(JavaEntry* entry, const JavaKey& key, auto&& visit) {
    JavaSearch search;
    while (entry != nullptr) {
      visit(*entry);
      const auto order = key <=> entry->key();
      if (std::is_eq(order)) return {.found = entry};
      search = {.last = entry, .went_left = std::is_lt(order), .compared = search.compared + 1};
      entry = search.went_left ? entry->left : entry->right;
    }
    return search;
  }

  // Boost wants a header above the root; it is lent one for the change. Returns the new root.
  static JavaEntry* reshape(JavaEntry* root, auto change) {
    JavaEntry header{.parent = root, .color = NodeColor::red};
    if (root != nullptr) root->parent = &header;
    change(&header);
    header.parent->parent = nullptr;
    return header.parent;
  }

  static JavaEntry* hang(JavaEntry* root, const JavaSearch& place, JavaEntry* entry) {
    return reshape(root, [&](JavaEntry* header) {
      Tree::insert_commit_data commit;
      commit.node = place.last != nullptr ? place.last : header;
      commit.link_left = place.went_left;
      Tree::insert_unique_commit(header, entry, commit);
    });
  }

  void move_to_front(JavaEntry* entry) {
    unlink(entry);
    link_after(nullptr, entry);
  }

  JavaEntry*& first_;
};

}  // namespace hashlab
