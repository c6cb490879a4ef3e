// How soon each card could move: a copy of solver/hint/forecast.py.
#pragma once
#include "sketch.h"

constexpr int WITH_UNSEEN = 110, NEVER = 2 * WITH_UNSEEN;

struct Forecast {
  uint8_t slot_opens[27], is_next[56], in_hand[52], moves[52];

  explicit Forecast(const Sketch &sketch) : sketch(sketch) {
    for (int pair = 0; pair < 27; pair++) slot_opens[pair] = sketch.slots[pair] ? 0 : NEVER;
    std::fill_n(is_next, 56, NEVER);
    std::fill_n(moves, 52, NEVER);
    for (int card = 0; card < 52; card++) in_hand[card] = sketch.where[card] >= PLACED ? 0 : NEVER;
    for (int suit = 0; suit < 4; suit++) is_next[sketch.next_up(suit)] = 0;
    for (int index : sketch.reachable(true)) in_hand[sketch.stock[index]] = 0;
    Cards seen, unseen;
    for (int card = 0; card < 52; card++)
      if (!in_hand[card]) seen.add(card);
    play(seen, 0);
    for (int card = 0; card < 52; card++)
      if (sketch.where[card] == UNKNOWN) unseen.add(card), in_hand[card] = WITH_UNSEEN;
    play(unseen, WITH_UNSEEN);
  }

 private:
  using Cards = List<int8_t, 190>;
  const Sketch &sketch;

  void play(Cards cards, int now) {
    while (cards.size) {
      Cards helped;
      bool stock_changed = false;
      for (int card : cards) {
        if (in_hand[card] > now) continue;
        int place = sketch.where[card];
        bool loose = place < PLACED;
        bool lands = place != PLACED && slot_opens[parent_of(card)] <= now;
        bool rises = is_next[card] <= now && (loose || slot_opens[pair_of(card)] <= now);
        if (!lands && !rises) continue;
        if (rises && is_next[card + 4] == NEVER) {
          is_next[card + 4] = now + 1;
          if (card < 48) helped.add(card + 4);
        }
        if (moves[card] == NEVER) moves[card] = now, stock_changed |= place == STOCK;
        if (place == BASE || (loose && !lands)) continue;
        int opened = loose ? pair_of(card) : place == FLOOR ? EMPTY_COLUMN : parent_of(card);
        if (slot_opens[opened] == NEVER) slot_opens[opened] = now + 1, add_users(helped, opened);
      }
      now++;
      if (stock_changed) add_surfacing(helped, now);
      cards = helped;
    }
  }

  static void add_users(Cards &cards, int pair) {
    int first = pair == EMPTY_COLUMN ? 48 : pair / 2 * 4 - 4;
    for (int card = std::max(first, 0); card < first + 4; card++)
      if (parent_of(card) == pair) cards.add(card);
    if (pair != EMPTY_COLUMN) cards.add(twin(pair, 0)), cards.add(twin(pair, 1));
  }

  void add_surfacing(Cards &cards, int now) {
    const auto &stock = sketch.stock;
    for (int index = 0, gone = 0; index < stock.size; index++) {
      int card = stock[index];
      bool bared = index + 1 < stock.size && moves[stock[index + 1]] != NEVER;
      if (moves[card] != NEVER) gone++;
      else if (in_hand[card] == NEVER && ((sketch.turnovers && gone > index % 3) || bared))
        in_hand[card] = now, cards.add(card);
    }
  }
};
