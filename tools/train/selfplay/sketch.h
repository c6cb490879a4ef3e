// The planner's model of a position: a copy of solver/hint/sketch.py.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>

enum Place { UNKNOWN, FOUNDATION, STOCK, PLACED, BASE, FLOOR, REACHABLE };
constexpr int CARD_BITS = 63, ONTO_COLUMN = 64, DRAW_UNSEEN = 128, EMPTY_COLUMN = 26, ENDLESS = 3;

constexpr int pair_of(int card) { return card / 4 * 2 + ((card + 1) >> 1 & 1); }
constexpr auto PARENTS = [] {
  std::array<int, 52> parents = {};
  for (int card = 0; card < 52; card++) parents[card] = std::min((pair_of(card) + 2) ^ 1, EMPTY_COLUMN);
  return parents;
}();
constexpr int parent_of(int card) { return PARENTS[card]; }
constexpr int twin(int pair, int which) { return (pair / 2 * 4 + pair % 2) ^ (which * 3); }

template <class Item, int MOST> struct List {
  Item items[MOST];
  int size = 0;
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
  int8_t draw, waste = 0, hidden = 21, undrawn = 0, turnovers = ENDLESS;
  short uncovered = -1;

  bool stock_is_free() const { return draw == 1 && turnovers == ENDLESS && !undrawn; }
  int cards_up() const { return heights[0] + heights[1] + heights[2] + heights[3]; }
  bool won() const { return cards_up() == 52; }
  int next_up(int suit) const { return heights[suit] * 4 + suit; }

  // An index may come twice.
  List<int8_t, 50> reachable(bool past_unseen = false) const {
    List<int8_t, 50> indexes;
    for (int top = waste; top < stock.size; top += draw)
      if (top) indexes.add(top - 1);
    if (stock.size) indexes.add(stock.size - 1);
    if (waste && turnovers && (past_unseen || !undrawn))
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
        bool on_top = draw == 1 && waste && stock[waste - 1] == card;
        bool at_hand = where[card] == STOCK ? stock_is_free() || on_top : slots[pair_of(card)];
        if (at_hand && (chosen < 0 || where[card] != BASE)) chosen = card;
      }
      if (chosen < 0) return;
      play(chosen);
    }
  }

  void play(int step) {
    if (step == DRAW_UNSEEN) {
      uncovered = DRAW_UNSEEN;
      return;
    }
    int card = step & CARD_BITS, source = where[card];
    if (source == STOCK) {
      take_from_stock(card);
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

  void take_from_stock(int card) {
    int index = stock.index(card), ahead = index + 1 - waste;
    bool in_this_pass = ahead >= 0 && (ahead % draw == 0 || index + 1 == stock.size);
    if (!in_this_pass && turnovers != ENDLESS) turnovers--;
    stock.remove_at(index);
    bool in_step = index % draw == 0 || index == stock.size;
    waste = in_step && turnovers == ENDLESS ? 0 : index;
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

  // Only with limited passes.
  Sketch with_drawn(const int *cards) const {
    Sketch other = *this;
    for (int at = 0; at < draw; at++) other.stock.add(cards[at]), other.where[cards[at]] = STOCK;
    other.undrawn -= draw;
    other.waste = other.stock.size;
    other.uncovered = -1;
    return other;
  }
};
