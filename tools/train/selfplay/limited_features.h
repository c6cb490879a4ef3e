// The further features for limited passes: a copy of solver/hint/limited_features.py.
#pragma once
#include "feature_list.h"

constexpr int BY_DEPTH[] = {0, 1, 2, 3, 3, 4, 4, 4, 4, 5}, AHEAD = 6, ACCESSES = 9;
constexpr int WAITS_FOR[] = {0, 0, 0, 0, 1, 1, 2}, RISING[] = {0, 1, 1, 1, 2, 2, 3};
constexpr int DIGS = 7, HOPELESS = 25;

enum LimitedTable {
  ACCESS_BY_RANK = FEATURE_COUNT,
  ACCESS_BY_WAITS = ACCESS_BY_RANK + 3 * ACCESSES * 13,
  DIG_BY_RANK = ACCESS_BY_WAITS + 3 * ACCESSES * 7 * 3,
  WASTE_BY_COVER = DIG_BY_RANK + 3 * DIGS * 13,
  RANK_BY_RISING = WASTE_BY_COVER + 4 * 4 * 4 * 3,
  RANK_BY_OBSTACLES = RANK_BY_RISING + 7 * 13 * 4,
  CARD_BY_PARENTS = RANK_BY_OBSTACLES + 13 * 4 * DIGS * 2,
  SUIT_WITH_SEEN = CARD_BY_PARENTS + (DIGS + 7) * 25,
  SUIT_WITH_UNSEEN = SUIT_WITH_SEEN + 14 * 6,
  CARDS_UP = SUIT_WITH_UNSEEN + 14 * 14,
  CARDS_UNSEEN = CARDS_UP + 53,
  OPEN_SLOTS = CARDS_UNSEEN + 25 * 11,
  LIMITED_FEATURE_COUNT = OPEN_SLOTS + 14 * 2 * 3 * 3
};

class LimitedFeatures : public Features {
 public:
  explicit LimitedFeatures(const Sketch &sketch) : Features(sketch) {
    add_digs();
    add_accesses();
    for (int suit = 0; suit < 4; suit++) add_suit(suit);
    found.add(CARDS_UP + sketch.cards_up());
    found.add(CARDS_UNSEEN + sketch.undrawn * 11 + sketch.hidden / 2);
    add_open_slots();
  }

 private:
  int digs[52] = {};

  void add_digs() {
    for (int index = sketch.stock.size, cost = 0; index--;) {
      int card = sketch.stock[index];
      if (places[card] == REACHABLE) cost = 0;
      for (int least : {1, 3, 5, 9, 15, HOPELESS}) digs[card] += cost >= least;
      cost += forecast.moves[card] == NEVER ? HOPELESS : 1 + ease_of(grades[card]);
      found.add(DIG_BY_RANK + (sketch.turnovers * DIGS + digs[card]) * 13 + (card >> 2));
    }
  }

  void add_accesses() {
    const auto &stock = sketch.stock;
    for (int index = 0; index < stock.size; index++) {
      int card = stock[index], ahead = index - sketch.waste;
      int access = ahead < 0          ? BY_DEPTH[std::min(-ahead - 1, 9)]
                   : sketch.draw == 1 ? AHEAD + std::min(ahead / 4, 2)
                                      : AHEAD + std::min(2 - ahead % 3, stock.size - 1 - index);
      access += sketch.turnovers * ACCESSES;
      int landing = wait_of(forecast.slot_opens[parent_of(card)]);
      int rising = wait_of(forecast.is_next[card]);
      found.add(ACCESS_BY_RANK + access * 13 + (card >> 2));
      found.add(ACCESS_BY_WAITS + (access * 7 + landing) * 3 + WAITS_FOR[rising]);
      if (ahead >= -1 || sketch.draw != 1) continue;
      int cover = stock[index + 1];
      int eases = (std::min(-ahead - 2, 3) * 4 + ease_of(grades[card])) * 4 + ease_of(grades[cover]);
      int blocks = cover >> 2 <= card >> 2 ? 0 : (cover & 3) == (card & 3) ? 2 : 1;
      found.add(WASTE_BY_COVER + eases * 3 + blocks);
    }
  }

  void add_suit(int suit) {
    int with_seen = 0, with_unseen = 0, unseen = 0, deepest = 0, covered = 0;
    for (int card = sketch.next_up(suit); card < 52; card += 4) {
      int place = sketch.where[card], rank = card >> 2;
      with_seen += forecast.is_next[card + 4] < WITH_UNSEEN;
      with_unseen += forecast.is_next[card + 4] < NEVER;
      unseen = std::min(unseen + (place == UNKNOWN), 3);
      deepest = std::max(deepest, digs[card]);
      covered |= place >= PLACED && !sketch.slots[pair_of(card)];
      int rising = RISING[wait_of(forecast.is_next[card])];
      found.add(RANK_BY_RISING + (places[card] * 13 + rank) * 4 + rising);
      found.add(RANK_BY_OBSTACLES + ((rank * 4 + unseen) * DIGS + deepest) * 2 + covered);
      if (card < 48 && (place == STOCK || place >= BASE)) {
        int kind = place == STOCK ? digs[card] : DIGS + sketch.under[card];
        found.add(CARD_BY_PARENTS + kind * 25 + supply(parent_of(card)));
      }
    }
    found.add(SUIT_WITH_SEEN + sketch.heights[suit] * 6 + std::min(with_seen, 5));
    found.add(SUIT_WITH_UNSEEN + sketch.heights[suit] * 14 + with_unseen);
  }

  int supply(int pair) const {
    if (sketch.slots[pair]) return 24;
    int unseen = 0, nearest = DIGS;
    for (int card : {twin(pair, 0), twin(pair, 1)}) {
      unseen += sketch.where[card] == UNKNOWN;
      if (sketch.where[card] == STOCK) nearest = std::min(nearest, digs[card]);
    }
    return unseen * (DIGS + 1) + nearest;
  }

  void add_open_slots() {
    for (int pair = 2; pair <= EMPTY_COLUMN; pair++) {
      if (!sketch.slots[pair]) continue;
      int takers = 0, first = pair / 2 * 4 - 4;
      for (int card = first; card < first + 4; card++)
        takers += parent_of(card) == pair && sketch.where[card] == UNKNOWN;
      int kind = (pair >> 1) * 2 + (sketch.slots[pair] > 1);
      found.add(OPEN_SLOTS + (kind * 3 + std::min(takers, 2)) * 3 + (sketch.undrawn + 11) / 12);
    }
  }
};
