# What becomes of a side's casualties between games. The rest return at once. These are from the
# campaign supplement to Chain of Command's previous edition, and a campaign can set its own.
lost: 1/2
resting: 1/4
