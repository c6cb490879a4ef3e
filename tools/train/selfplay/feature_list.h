// What the weights look at: a copy of solver/hint/features.py, always with the forecast.
#pragma once
#include "forecast.h"

constexpr int MOST_FEATURES = 600;
using FeatureList = List<uint16_t, MOST_FEATURES>;
constexpr int PLACES = 7, PAIR_CODES = 28, CLIMBS = 8, GRADES = 64, EASES = 4, WAITS = 7;
enum Landing {
  TWO_OPEN, ONE_OPEN, REACHABLE_CARDS, STOCK_CARDS,
  EITHER_UNKNOWN, ONE_UNKNOWN, STOCK_AND_UNKNOWN, SLOT_FREED
};
enum Climb { NEXT, AT_HAND };
constexpr int CLIMB_PAST_UNSEEN[] = {4, 4, 5, 5, 6, 6, 7, 7};
constexpr int CLIMB_PAST_BURIED[] = {2, 2, 3, 3, 5, 5, 6, 7};
constexpr int NEED[] = {2, 0, 1, 0, 3, 1};

enum Table {
  PAIR_BY_PARENTS = 0,
  KINGS_BY_SPACES = PAIR_BY_PARENTS + PAIR_CODES * PAIR_CODES,
  PAIR_BY_RANK = KINGS_BY_SPACES + PAIR_CODES * 3,
  CARD_BY_GRADE = PAIR_BY_RANK + 13 * PAIR_CODES,
  CARD_BY_PREDECESSOR = CARD_BY_GRADE + PLACES * GRADES,
  BASE_BY_GRADE = CARD_BY_PREDECESSOR + PLACES * PLACES * CLIMBS,
  BASE_BY_RANK = BASE_BY_GRADE + 6 * GRADES,
  STOCK_BY_COVER = BASE_BY_RANK + 6 * 13,
  STOCK_BY_SHIFTS = STOCK_BY_COVER + 3 * EASES * EASES * EASES,
  STOCK_BY_RANK = STOCK_BY_SHIFTS + 4 * 3 * EASES * 4,
  STOCK_BY_PASS = STOCK_BY_RANK + 13 * 4 * 2,
  STOCK_SIZE = STOCK_BY_PASS + 3 * 6 * EASES * 3,
  PLAYABLE = STOCK_SIZE + 25 * 6,
  TURNING = PLAYABLE + 6 * 4 * 6,
  LUCK = TURNING + 7 * 22,
  BASES = LUCK + 7 * 8 * 3,
  PASS = BASES + 7 * 4 * 6,
  CARD_BY_WAITS = PASS + 3 * 9 * 6,
  STOCK_BY_WAITS = CARD_BY_WAITS + PLACES * WAITS * WAITS,
  BASE_BY_WAITS = STOCK_BY_WAITS + WAITS * WAITS * 4,
  PROSPECTS = BASE_BY_WAITS + 6 * WAITS * WAITS,
  STOCK_WAITING = PROSPECTS + 4 * 8 * 6,
  STOCK_DEAD = STOCK_WAITING + 25 * 6,
  FEATURE_COUNT = STOCK_DEAD + 9 * 6
};

inline int ease_of(int grade) {
  constexpr int by_landing[] = {0, 0, 1, 2, 3, 3, 3, 3}, by_climb[] = {0, 1, 2, 2, 3, 3, 3, 3};
  return std::min(by_landing[grade / CLIMBS], by_climb[grade % CLIMBS]);
}

inline int wait_of(int round) {
  if (round < WITH_UNSEEN) return round < 2 ? round : round < 4 ? 2 : 3;
  return round < WITH_UNSEEN + 3 ? 4 : round < NEVER ? 5 : 6;
}

class Features {
 public:
  FeatureList found;

  explicit Features(const Sketch &sketch) : sketch(sketch), forecast(sketch), stage(sketch.hidden / 4) {
    std::copy_n(sketch.where, 52, places);
    for (int index : sketch.reachable(true)) places[sketch.stock[index]] = REACHABLE;
    add_pairs();
    add_cards();
    int playable = sketch.stock_is_free() ? 0 : add_stock();
    found.add(STOCK_SIZE + (sketch.stock.size + sketch.undrawn) * 6 + stage);
    int movable = add_bases();
    found.add(PLAYABLE + (std::min(playable, 5) * 4 + movable) * 6 + stage);
    add_next_card(std::min(movable, 2));
    if (sketch.turnovers != ENDLESS) {
      int left = sketch.stock.size - sketch.waste + sketch.undrawn;
      found.add(PASS + (sketch.turnovers * 9 + (left + 2) / 3) * 6 + stage);
    }
    add_forecast();
  }

 protected:
  const Sketch &sketch;
  Forecast forecast;
  int stage, landings[27], grades[52];
  int8_t places[52];

  void add_pairs() {
    int spaces = std::min<int>(sketch.slots[EMPTY_COLUMN], 2), codes[26];
    landings[EMPTY_COLUMN] = spaces == 0 ? SLOT_FREED : spaces == 1 ? ONE_OPEN : TWO_OPEN;
    for (int pair = 25; pair >= 0; pair--) {
      int one = places[twin(pair, 0)], other = places[twin(pair, 1)];
      int parent = parent_of(twin(pair, 0)), high = std::max(one, other);
      int code = codes[pair] = high * (high + 1) / 2 + std::min(one, other);
      found.add(PAIR_BY_RANK + (pair >> 1) * PAIR_CODES + code);
      if (parent == EMPTY_COLUMN) found.add(KINGS_BY_SPACES + code * 3 + spaces);
      else found.add(PAIR_BY_PARENTS + code * PAIR_CODES + codes[parent]);
      landings[pair] = landing(sketch.slots[pair], one, other, landings[parent]);
    }
  }

  static int landing(int slots, int one, int other, int of_parent) {
    bool reachable = one == REACHABLE || other == REACHABLE;
    bool in_stock = reachable || one == STOCK || other == STOCK;
    if (slots) return slots == 1 ? ONE_OPEN : TWO_OPEN;
    if (in_stock && of_parent <= STOCK_CARDS)
      return reachable && of_parent != STOCK_CARDS ? REACHABLE_CARDS : STOCK_CARDS;
    if (one == UNKNOWN || other == UNKNOWN) return one == other ? EITHER_UNKNOWN : ONE_UNKNOWN;
    return in_stock && of_parent != SLOT_FREED ? STOCK_AND_UNKNOWN : SLOT_FREED;
  }

  void add_cards() {
    for (int suit = 0; suit < 4; suit++) {
      int climb = NEXT, below = FOUNDATION;
      for (int card = sketch.next_up(suit); card < 52; card += 4) {
        int place = places[card];
        grades[card] = landings[parent_of(card)] * CLIMBS + climb;
        found.add(CARD_BY_GRADE + place * GRADES + grades[card]);
        found.add(CARD_BY_PREDECESSOR + (place * PLACES + below) * CLIMBS + climb);
        if (place == UNKNOWN) climb = CLIMB_PAST_UNSEEN[climb];
        else if (place == STOCK || (place != REACHABLE && !sketch.slots[pair_of(card)]))
          climb = CLIMB_PAST_BURIED[climb];
        else if (climb == NEXT) climb = AT_HAND;
        below = place;
      }
    }
  }

  int need(int card) const {
    if (card < 4 || sketch.slots[pair_of(card)]) return 0;
    return std::max(NEED[sketch.where[(card - 4) ^ 1]], NEED[sketch.where[(card - 4) ^ 2]]);
  }

  int add_stock() {
    int eases[26] = {}, playable = 0;
    for (int index = 0; index < sketch.stock.size; index++)
      eases[index] = ease_of(grades[sketch.stock[index]]);
    for (int index = 0; index < sketch.stock.size; index++) {
      int card = sketch.stock[index], ease = eases[index], fan = index % 3;
      bool reachable = places[card] == REACHABLE;
      int covers = eases[index + 1] * EASES + (fan == 0 ? eases[index + 2] : 0);
      int kind = reachable && fan != 2 ? 3 : fan, shifts = std::min(playable, 2);
      if (sketch.draw == 3) {
        found.add(STOCK_BY_COVER + (fan * EASES + ease) * EASES * EASES + covers);
        found.add(STOCK_BY_SHIFTS + ((kind * 3 + shifts) * EASES + ease) * 4 + need(card));
        found.add(STOCK_BY_RANK + ((card >> 2) * 4 + kind) * 2 + (index < 6));
      }
      if (sketch.turnovers != ENDLESS) {
        kind = (sketch.turnovers * 6 + std::clamp(sketch.waste - index, 0, 5)) * EASES + ease;
        found.add(STOCK_BY_PASS + kind * 3 + std::min(need(card), 2));
      }
      playable += reachable && !ease;
    }
    return playable;
  }

  int add_bases() {
    int count = 0, movable = 0;
    for (int card : sketch.bases) {
      if (sketch.where[card] != BASE) continue;
      int depth = sketch.under[card] - 1;
      found.add(BASE_BY_GRADE + depth * GRADES + grades[card]);
      found.add(BASE_BY_RANK + depth * 13 + (card >> 2));
      count++;
      movable += ease_of(grades[card]) <= 1;
    }
    movable = std::min(movable, 3);
    found.add(BASES + (count * 4 + movable) * 6 + stage);
    return movable;
  }

  void add_next_card(int movable) {
    int depth = sketch.uncovered == DRAW_UNSEEN ? 0 : sketch.under[sketch.uncovered], lucky = 0;
    found.add(TURNING + depth * 22 + sketch.hidden);
    for (int card = 0; card < 52; card++)
      lucky += places[card] == UNKNOWN && ease_of(grades[card]) <= 1;
    found.add(LUCK + (depth * 8 + lucky * 7 / (sketch.hidden + sketch.undrawn)) * 3 + movable);
  }

  void add_forecast() {
    int bases = 0, waiting = 0, dead = 0, lucky = 0;
    for (int card = 0; card < 52; card++) {
      int place = places[card], moves = forecast.moves[card];
      if (place == FOUNDATION) continue;
      int landing = wait_of(forecast.slot_opens[parent_of(card)]);
      int rising = wait_of(forecast.is_next[card]), waits = landing * WAITS + rising;
      found.add(CARD_BY_WAITS + place * WAITS * WAITS + waits);
      if (place == STOCK) {
        waits = wait_of(forecast.in_hand[card]) * WAITS + std::min(landing, rising);
        found.add(STOCK_BY_WAITS + waits * 4 + (card >> 4));
        waiting += moves >= WITH_UNSEEN;
        dead += moves == NEVER;
      } else if (place == UNKNOWN) {
        lucky += moves == WITH_UNSEEN;
      } else if (place == BASE) {
        found.add(BASE_BY_WAITS + (sketch.under[card] - 1) * WAITS * WAITS + waits);
        bases += moves < WITH_UNSEEN;
      }
    }
    found.add(PROSPECTS + (std::min(bases, 3) * 8 + lucky * 7 / (sketch.hidden + sketch.undrawn)) * 6 + stage);
    found.add(STOCK_WAITING + waiting * 6 + stage);
    found.add(STOCK_DEAD + std::min(dead, 8) * 6 + stage);
  }
};
