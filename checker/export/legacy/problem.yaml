name: Safe Walk
uuid: 7925f55d-e6a4-45d0-85e5-05f21d0d8903
source: Gauntlet
limits:
  memory: 512
