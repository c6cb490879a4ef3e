// The search for plans: a copy of solver/hint/plans.py, where a plan keeps only its end and length.
#pragma once
#include <vector>

#include "sketch.h"

using Group = List<uint8_t, 14>;
using Groups = std::vector<Group>;

struct Plan {
  Sketch sketch;
  int length;
  unsigned offered;
  bool may_draw = true;
};

inline Group group_of(int step, const Group &rest = {}) {
  Group group;
  group.add(step);
  for (int later : rest) group.add(later);
  return group;
}

// `rest` is the steps that need the slot.
inline void add_with_slot(Groups &groups, const Sketch &sketch, int pair, Group rest) {
  if (sketch.slots[pair]) {
    groups.push_back(rest);
  } else if (sketch.stock_is_free() && pair != EMPTY_COLUMN) {
    for (int card : {twin(pair, 0), twin(pair, 1)})
      if (sketch.where[card] == STOCK)
        add_with_slot(groups, sketch, parent_of(card), group_of(card + ONTO_COLUMN, rest));
  }
}

inline bool a_king_waits(const Sketch &sketch) {
  if (sketch.slots[EMPTY_COLUMN]) return false;
  for (int king = 48; king < 52; king++)
    if (sketch.where[king] == BASE) return true;
  for (int index : sketch.reachable())
    if (sketch.stock[index] >= 48) return true;
  return false;
}

inline void add_stock_groups(Groups &groups, const Sketch &sketch) {
  auto reachable = sketch.reachable();
  for (int index : reachable) {
    int card = sketch.stock[index];
    if (sketch.next_up(card & 3) != card) continue;
    groups.push_back(group_of(card));
    if (sketch.draw == 1 && sketch.is_safe(card)) break;
  }
  for (int index : reachable) {
    int card = sketch.stock[index];
    bool belongs_up = sketch.next_up(card & 3) == card && sketch.is_safe(card);
    if (belongs_up && sketch.draw == 1) break;
    if (sketch.slots[parent_of(card)] && !belongs_up) groups.push_back(group_of(card + ONTO_COLUMN));
  }
}

inline void add_borrowing(Groups &groups, const Sketch &sketch, const Sketch &first) {
  List<int8_t, 8> needy;
  if (sketch.waste) needy.add(sketch.stock[sketch.waste - 1]);
  for (int card : sketch.bases)
    if (sketch.where[card] == BASE) needy.add(card);
  for (int card : needy) {
    int pair = parent_of(card);
    if (pair == EMPTY_COLUMN || sketch.slots[pair]) continue;
    for (int parent : {twin(pair, 0), twin(pair, 1)})
      if (sketch.next_up(parent & 3) == parent + 4 && first.where[parent] == FOUNDATION &&
          sketch.slots[parent_of(parent)] && !sketch.is_safe(parent))
        groups.push_back(group_of(parent + ONTO_COLUMN, group_of(card + ONTO_COLUMN)));
  }
}

inline void add_groups(Groups &groups, const Sketch &sketch, bool taking_back) {
  bool free = sketch.stock_is_free();
  for (int suit = 0; suit < 4; suit++) {
    int card = sketch.next_up(suit);
    if (card >= 52) continue;
    if (sketch.where[card] >= PLACED) add_with_slot(groups, sketch, pair_of(card), group_of(card));
    else if (free && sketch.where[card] == STOCK) groups.push_back(group_of(card));
  }
  if (!free) add_stock_groups(groups, sketch);
  for (int card : sketch.bases) {
    if (sketch.where[card] < BASE || !(free || sketch.slots[parent_of(card)])) continue;
    if (sketch.where[card] == BASE || taking_back || a_king_waits(sketch))
      add_with_slot(groups, sketch, parent_of(card), group_of(card + ONTO_COLUMN));
  }
  for (int suit = 0; taking_back && suit < 4; suit++) {
    int card = sketch.next_up(suit) - 4;
    if (card >= 0 && !sketch.is_safe(card))
      add_with_slot(groups, sketch, parent_of(card), group_of(card + ONTO_COLUMN));
  }
}

// Numbers the keys that it is given. Far quicker than std::unordered_map for these short searches.
class Numbering {
 public:
  int number_of(uint64_t key) {
    if (count * 2 == cells.size()) {
      std::vector<Cell> old(cells.size() * 4);
      old.swap(cells);
      for (Cell each : old)
        if (each.number >= 0) cell_for(each.key) = each;
    }
    Cell &cell = cell_for(key);
    if (cell.number < 0) cell = {key, int(count++)};
    return cell.number;
  }

 private:
  struct Cell {
    uint64_t key = 0;
    int number = -1;
  };
  std::vector<Cell> cells{64};
  size_t count = 0;

  Cell &cell_for(uint64_t key) {
    for (size_t at = key * 0x9E3779B97F4A7C15 >> 40;; at++) {
      Cell &cell = cells[at & (cells.size() - 1)];
      if (cell.number < 0 || cell.key == key) return cell;
    }
  }
};

class Search {
 public:
  std::vector<Plan> endings;
  int states = 0, most_cards_up = 0;

  Search(const Sketch &start, bool taking_back = false, bool borrowing = false)
      : taking_back(taking_back), borrowing(borrowing) {
    for (int index = 0; index < start.stock.size; index++) marks[start.stock[index]] = 1 << index;
    plans.reserve(64), waiting.reserve(64), groups.reserve(16), endings.reserve(16);
    reach({start, 0, 0}, -1);
  }

  bool finished() const { return expanded == waiting.size(); }

  std::vector<Plan> &for_endings(int enough, int most, int patience = 0) {
    while (!finished() && endings.empty() && states < most) expand(waiting[expanded++]);
    enough += std::min(states * patience, 1000);
    while (!finished() && !endings.empty() && states < enough) expand(waiting[expanded++]);
    return endings;
  }

  bool for_win(int most) {
    while (!finished() && endings.empty() && states < most) {
      int index = waiting.back();
      waiting.pop_back();
      size_t others = waiting.size();
      expand(index);
      std::reverse(waiting.begin() + others, waiting.end());
    }
    return !endings.empty();
  }

 private:
  bool taking_back, borrowing;
  unsigned marks[52];
  std::vector<Plan> plans;
  std::vector<int> waiting;
  size_t expanded = 0;
  Numbering visited;
  Groups groups;

  static unsigned ending_bit(const Sketch &sketch, int step, bool several) {
    int way = (step & ONTO_COLUMN ? 2 : 0) + several;
    return 1u << (sketch.bases.index(step & CARD_BITS) * 4 + way);
  }

  static Plan after(Plan plan, const Group &group) {
    for (int step : group) plan.sketch.play(step);
    plan.length += group.size;
    return plan;
  }

  uint64_t key_of(const Sketch &sketch) const {
    uint64_t key = sketch.waste << 24;
    for (int card : sketch.stock) key += marks[card];
    key = key * 4 + sketch.turnovers;
    for (int card : sketch.bases) key = key * 2 + (sketch.where[card] >= BASE);
    for (int height : sketch.heights) key = key * 15 + height;
    return key;
  }

  void expand(int index) {
    states++;
    Plan plan = plans[index];
    unsigned earlier = plan.offered;
    groups.clear();
    add_groups(groups, plan.sketch, taking_back);
    if (borrowing) add_borrowing(groups, plan.sketch, plans[0].sketch);
    auto ends = [&](const Group &group) {
      return plan.sketch.where[group[group.size - 1] & CARD_BITS] == BASE;
    };
    for (const Group &group : groups) {
      if (!ends(group)) continue;
      unsigned ending = ending_bit(plan.sketch, group[group.size - 1], group.size > 1);
      plan.offered |= ending;
      if (!(earlier & ending)) endings.push_back(after(plan, group));
    }
    if (plan.sketch.undrawn && plan.may_draw) endings.push_back(after(plan, group_of(DRAW_UNSEEN)));
    for (const Group &group : groups)
      if (!ends(group)) reach(after(plan, group), plan.sketch.waste);
  }

  void reach(Plan plan, int waste_before) {
    Sketch &sketch = plan.sketch;
    sketch.play_safe_cards();
    plan.may_draw = sketch.waste != waste_before;
    size_t index = visited.number_of(key_of(sketch));
    if (index < plans.size()) {
      plans[index].offered |= plan.offered;
      return;
    }
    plans.push_back(plan);
    if (sketch.uncovered < 0 && !sketch.won()) {
      waiting.push_back(index);
      most_cards_up = std::max(most_cards_up, sketch.cards_up());
    } else if (sketch.won() || !(plan.offered & ending_bit(sketch, sketch.uncovered, false))) {
      endings.push_back(plan);
    }
  }
};
