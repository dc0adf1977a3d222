# Bug: in a flattened grid, the cell after the end of a row is the start of the next one.
def findSafeWalk(grid, health):
    n = len(grid[0])
    costs = [cost for row in grid for cost in row]
    loss = {0: costs[0]}
    heap = [(costs[0], 0)]
    while heap:
        here, cell = heappop(heap)
        for other in cell + 1, cell + n, cell - 1, cell - n:
            if 0 <= other < len(costs) and other not in loss:
                loss[other] = here + costs[other]
                heappush(heap, (loss[other], other))
    return loss[len(costs) - 1] < health
