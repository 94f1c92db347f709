"""What a generator of clients needs of the OpenAPI document, or else it drops parts of it."""

from collections import Counter


def repeated(names):
    return [name for name, times in Counter(names).items() if times > 1]


async def test_each_schema_and_route_has_its_own_name_and_a_body_that_generators_send(
    plain_site, callers
):
    document = await callers.stranger(plain_site).get("/openapi.json")
    schemas = document["components"]["schemas"]
    operations = [each for path in document["paths"].values() for each in path.values()]

    assert repeated(schema.get("title", name) for name, schema in schemas.items()) == []
    assert repeated(operation["operationId"] for operation in operations) == []
    for operation in operations:
        if body := operation.get("requestBody"):
            kinds = body["content"].keys() & {"application/json", "application/octet-stream"}
            assert kinds, operation["operationId"]
