"""Requests beyond a caller's own `get` and `post`."""


async def call(caller, method, path, body=None, status=200):
    return (await caller.request(method, path, status, json=body)).json()


async def put(caller, path, body=None, status=200):
    return await call(caller, "PUT", path, body, status)


async def delete(caller, path, status=200):
    return await call(caller, "DELETE", path, status=status)


async def current(site, caller, path, status=200, /, **query):
    """Ask a read model, once it holds the whole log."""
    return await caller.get(
        path, status, min_position=await site.services.store.position(), **query
    )


async def every_page(caller, path, **params):
    items, cursor = [], {}
    while True:
        page = await caller.get(path, **params, **cursor)
        items += page["items"]
        if page["next"] is None:
            return items
        cursor = {"cursor": page["next"]}
