problem_format_version: 2025-09
name: Sum <b>of</b> two
uuid: 7b1f1c52-0d0e-4f65-9a57-5d0c4f3f8a11
limits:
  time_limit: 2
