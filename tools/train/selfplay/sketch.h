// The planner's model of a position: a copy of solver/hint/sketch.py, for unlimited passes and a
// stock that has all been seen.
#pragma once
#include <algorithm>
#include <cstdint>

enum Place { UNKNOWN, FOUNDATION, STOCK, PLACED, BASE, FLOOR, REACHABLE };
constexpr int CARD_BITS = 63, ONTO_COLUMN = 64, EMPTY_COLUMN = 26;

constexpr int pair_of(int card) { return card / 4 * 2 + ((card + 1) >> 1 & 1); }
constexpr int parent_of(int card) { return std::min((pair_of(card) + 2) ^ 1, EMPTY_COLUMN); }
constexpr int twin(int pair, int which) { return (pair / 2 * 4 + pair % 2) ^ (which * 3); }

template <class Item, int MOST> struct List {
  Item items[MOST];
  short size = 0;
  void add(Item item) { items[size++] = item; }
  const Item *begin() const { return items; }
  const Item *end() const { return items + size; }
  const Item &operator[](int index) const { return items[index]; }
  int index(Item item) const { return std::find(begin(), end(), item) - items; }
  void remove_at(int index) { std::copy(items + index + 1, items + size--, items + index); }
};

struct Sketch {
  int8_t where[52] = {}, slots[27] = {}, heights[4] = {}, under[52] = {};
  List<int8_t, 24> stock;
  List<int8_t, 7> bases;
  int8_t draw, waste = 0, hidden = 21, uncovered = -1;

  bool stock_is_free() const { return draw == 1; }
  bool won() const { return heights[0] + heights[1] + heights[2] + heights[3] == 52; }
  int next_up(int suit) const { return heights[suit] * 4 + suit; }

  List<int8_t, 26> reachable() const {
    List<int8_t, 26> indexes;
    for (int top = waste; top < stock.size; top += draw)
      if (top) indexes.add(top - 1);
    if (stock.size) indexes.add(stock.size - 1);
    if (waste)
      for (int top = draw; top < stock.size; top += draw) indexes.add(top - 1);
    return indexes;
  }

  bool is_safe(int card) const {
    int suit = card & 3, below = card >> 2;
    return below <= heights[suit ^ 1] + 1 && below <= heights[suit ^ 2] + 1 &&
           below <= heights[suit ^ 3] + 2;
  }

  void play_safe_cards() {
    while (uncovered < 0) {
      int chosen = -1;
      for (int suit = 0; suit < 4; suit++) {
        int card = next_up(suit);
        if (card >= 52 || where[card] == UNKNOWN || !is_safe(card)) continue;
        bool at_hand = where[card] == STOCK ? stock_is_free() : slots[pair_of(card)];
        if (at_hand && (chosen < 0 || where[card] != BASE)) chosen = card;
      }
      if (chosen < 0) return;
      play(chosen);
    }
  }

  void play(int step) {
    int card = step & CARD_BITS, source = where[card];
    if (source == STOCK) {
      int index = stock.index(card);
      stock.remove_at(index);
      waste = index % draw == 0 || index == stock.size ? 0 : index;
    } else if (source == FOUNDATION) {
      heights[card & 3]--;
    } else {
      slots[pair_of(card)]--;
      if (source == BASE) uncovered = card;
      else slots[source == PLACED ? parent_of(card) : EMPTY_COLUMN]++;
    }
    if (step & ONTO_COLUMN) {
      where[card] = PLACED;
      slots[parent_of(card)]--;
      slots[pair_of(card)]++;
    } else {
      where[card] = FOUNDATION;
      heights[card & 3]++;
    }
  }

  void add_base(int card, int cards_under) {
    slots[pair_of(card)]++;
    where[card] = cards_under ? BASE : parent_of(card) == EMPTY_COLUMN ? PLACED : FLOOR;
    if (where[card] == PLACED) return;
    under[card] = cards_under;
    bases.add(card);
  }

  Sketch with_turned(int card) const {
    Sketch other = *this;
    other.bases.size = 0;
    for (int base : bases)
      if (where[base] >= BASE) other.bases.add(base);
    other.add_base(card, under[uncovered] - 1);
    other.hidden--;
    other.uncovered = -1;
    return other;
  }
};
