"""Adds up each list of an input that holds several tests."""

for _ in range(int(input())):
    input()
    print(sum(map(int, input().split())))
