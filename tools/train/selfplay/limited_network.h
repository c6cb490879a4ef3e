// Learns the network of solver/hint/limited_network.py, with Adagrad steps.
#pragma once
#include <cmath>
#include <cstdio>
#include <random>
#include <vector>

#include "limited_features.h"

// As in solver/hint/limited_network.py.
constexpr int LANES = 32, UNITS = 16, PHASES = 6, SCALE = 512, OFFSET = 128;
enum Aim { MONEY, WIN };

constexpr float ROW_RATE = 0.015, TOP_RATE = 0.05, AIM_WEIGHTS[] = {2, 1};
constexpr float LARGEST_WEIGHT = float(OFFSET - 1) / SCALE;

using Random = std::mt19937_64;
using Worths = std::array<float, 2>;  // For each aim.

// All that the network is told of the end of a plan.
struct Input {
  std::vector<uint16_t> features;
  int phase, cards_up;

  explicit Input(const Sketch &sketch)
      : phase(sketch.turnovers * 2 + (sketch.undrawn > 0)), cards_up(sketch.cards_up()) {
    LimitedFeatures all(sketch);
    features.assign(all.found.begin(), all.found.end());
  }
};

class Network {
 public:
  explicit Network(Random &random) : rows(LIMITED_FEATURE_COUNT), row_squares(rows.size(), 1) {
    // The rows start small, since their first noise would take long to unlearn.
    std::uniform_real_distribution<float> small(-0.001, 0.003), spread(-0.3, 0.3);
    for (Row &row : rows)
      for (float &weight : row.lanes) weight = small(random);
    Top first;
    for (auto &unit : first.units) {
      for (float &weight : unit.weights) weight = spread(random);
      unit.weights[LANES] = 0.1;
    }
    for (auto &aim : first.aims)
      for (int at = 0; at < LANES + UNITS; at++) aim.weights[at] = at % 2 ? 0.3 : -0.3;
    tops.fill(first);
  }

  Worths worths(const Input &input) const { return run(input).worths; }

  // Moves the worths towards the targets, and returns what they were.
  Worths learn(const Input &input, Worths targets, float rate) {
    Pass pass = run(input);
    Top &top = tops[input.phase];
    float slopes[LANES + UNITS] = {};
    for (int aim : {MONEY, WIN}) {
      float error = AIM_WEIGHTS[aim] * (targets[aim] - pass.worths[aim]);
      top.aims[aim].learn(pass.values, error, rate, slopes);
    }
    for (int unit = 0; unit < UNITS; unit++)
      if (pass.values[LANES + unit] > 0)
        top.units[unit].learn(pass.values, slopes[LANES + unit], rate, slopes);
    for (int lane = 0; lane < LANES; lane++) slopes[lane] *= pass.values[lane] > 0;
    learn_rows(input.features, slopes, rate * ROW_RATE);
    return pass.worths;
  }

  // The rows as bytes, where a feature that was never met gets no weight. Then the tops.
  void write() const {
    for (size_t feature = 0; feature < rows.size(); feature++)
      for (float weight : rows[feature].lanes)
        putchar(OFFSET + (row_squares[feature] > 1 ? std::lround(weight * SCALE) : 0));
    for (const Top &top : tops) {
      for (const auto &unit : top.units) unit.write();
      for (const auto &aim : top.aims) aim.write();
    }
  }

 private:
  struct alignas(64) Row {
    float lanes[LANES] = {};
  };

  // A weighted sum of the first INPUTS values. The last weight is its bias.
  template <int INPUTS> struct Neuron {
    float weights[INPUTS + 1] = {}, squares[INPUTS + 1] = {};

    float sum(const float *values) const {
      float total = weights[INPUTS];
      for (int at = 0; at < INPUTS; at++) total += weights[at] * values[at];
      return total;
    }

    // Also passes the error back, into the slopes of its inputs.
    void learn(const float *__restrict values, float error, float rate, float *__restrict slopes) {
      for (int at = 0; at < INPUTS; at++) slopes[at] += error * weights[at];
      for (int at = 0; at < INPUTS; at++) step(at, error * values[at], rate);
      step(INPUTS, error, rate);
    }

    void step(int at, float slope, float rate) {
      squares[at] += slope * slope;
      weights[at] += TOP_RATE * rate * slope / std::sqrt(1 + squares[at]);
    }

    void write() const {
      for (float weight : weights) {
        long whole = std::lround(weight * SCALE);
        putchar(whole & 255), putchar(whole >> 8 & 255);
      }
    }
  };

  struct Top {
    Neuron<LANES> units[UNITS];
    Neuron<LANES + UNITS> aims[2];
  };

  struct Pass {
    float values[LANES + UNITS];
    Worths worths;
  };

  std::vector<Row> rows;
  std::vector<float> row_squares;
  std::array<Top, PHASES> tops;

  // Eight lanes at once: left to itself, the compiler keeps the sums in memory.
  using Lanes = float __attribute__((vector_size(32)));
  static constexpr int BLOCKS = LANES * sizeof(float) / sizeof(Lanes);

  Pass run(const Input &input) const {
    Lanes sums[BLOCKS] = {};
    for (int feature : input.features)
      for (int block = 0; block < BLOCKS; block++)
        sums[block] += reinterpret_cast<const Lanes *>(&rows[feature])[block];
    Pass pass;
    const Top &top = tops[input.phase];
    std::copy_n(reinterpret_cast<float *>(sums), LANES, pass.values);
    for (int lane = 0; lane < LANES; lane++) pass.values[lane] = std::max(pass.values[lane], 0.f);
    for (int unit = 0; unit < UNITS; unit++)
      pass.values[LANES + unit] = std::max(top.units[unit].sum(pass.values), 0.f);
    for (int aim : {MONEY, WIN})
      pass.worths[aim] = 1 / (1 + std::exp(-top.aims[aim].sum(pass.values)));
    pass.worths[MONEY] = (input.cards_up + (52 - input.cards_up) * pass.worths[MONEY]) / 52;
    return pass;
  }

  void learn_rows(const std::vector<uint16_t> &features, const float *slopes, float rate) {
    Row slope;
    float square = 0, steps[MOST_FEATURES];
    std::copy_n(slopes, LANES, slope.lanes);
    for (float each : slope.lanes) square += each * each / LANES;
    for (size_t at = 0; at < features.size(); at++) steps[at] = row_squares[features[at]] += square;
    for (size_t at = 0; at < features.size(); at++) steps[at] = rate / std::sqrt(steps[at]);
    Lanes most = Lanes{} + LARGEST_WEIGHT;
    for (size_t at = 0; at < features.size(); at++)
      for (int block = 0; block < BLOCKS; block++) {
        Lanes &weights = reinterpret_cast<Lanes *>(&rows[features[at]])[block];
        Lanes moved = weights + steps[at] * reinterpret_cast<Lanes *>(&slope)[block];
        moved = moved < most ? moved : most;
        weights = moved > -most ? moved : -most;
      }
  }
};
