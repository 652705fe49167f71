#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace qm::orbita {

// A vector that never allocates, so that copying a run, as every preview does, is one copy of memory.
template <typename T, int Capacity>
class List {
 public:
  static constexpr int capacity = Capacity;

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }

  T* begin() { return items_.data(); }
  T* end() { return begin() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return begin() + size_; }
  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }
  const T& back() const { return items_[size_ - 1]; }
  bool has_index(int index) const { return index >= 0 && index < size_; }

  // A full list stays as it is.
  void insert(int index, const T& item) {
    if (full()) return;
    for (int at = size_++; at > index; --at) items_[at] = items_[at - 1];
    items_[index] = item;
  }
  void push(const T& item) { insert(size_, item); }
  void insert_sorted(const T& item) { insert(std::upper_bound(begin(), end(), item) - begin(), item); }

  T take(int index) {
    const T item = items_[index];
    for (--size_; index < size_ && index + 1 < Capacity; ++index) items_[index] = items_[index + 1];
    return item;
  }
  // Gives how many went.
  int erase_if(const auto& unwanted) {
    const int before = size_;
    size_ = std::remove_if(begin(), end(), unwanted) - begin();
    return before - size_;
  }
  int count_if(const auto& wanted) const { return std::count_if(begin(), end(), wanted); }

  bool operator==(const List& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

 private:
  std::array<T, Capacity> items_{};
  int size_ = 0;
};

// Stands for no cell, slot or row of a table.
inline constexpr int none = -1;

// The row of a table that has this id, or none.
template <typename Table>
int index_of(const Table& table, std::string_view id) {
  for (int index = 0; index < std::ssize(table); ++index)
    if (table[index].id == id) return index;
  return none;
}

}  // namespace qm::orbita
