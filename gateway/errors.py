"""Turns whatever goes wrong with a request into a problem."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from domain.refusals import Refused, Unreadable, quoted
from gateway.exchange import refusal_answer
from schemas.problems import problem, problem_of
from scoresheet.record.canonical import Json


def our_fault() -> Json:
    return problem(500, "server_error", "The server has a fault, which is in its log.")


def answer_errors_as_problems(app: FastAPI) -> None:
    @app.exception_handler(Refused)
    async def refused(_: Request, refusal: Refused) -> Response:
        return refusal_answer(problem_of(refusal))

    @app.exception_handler(RequestValidationError)
    async def bad_parameter(_: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        name = str(fault["loc"][1])
        if fault["type"] == "extra_forbidden":
            refusal = Unreadable(
                "unknown_field", f"There is no parameter {quoted(name)}.", field=name
            )
        else:
            refusal = Unreadable("invalid_field", f"{name}: {fault['msg']}.", field=name)
        return refusal_answer(problem_of(refusal))

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, error: HTTPException) -> Response:
        code = "method_not_allowed" if error.status_code == 405 else "unknown_route"
        detail = f"There is no {request.method} {quoted(request.url.path)}. /docs lists the routes."
        return refusal_answer(problem(error.status_code, code, detail), error.headers)

    @app.exception_handler(ClientDisconnect)
    async def hung_up(_: Request, __: ClientDisconnect) -> Response:
        return refusal_answer(problem(400, "unreadable_json", "The body was cut off."))

    @app.exception_handler(Exception)
    async def fault(_: Request, __: Exception) -> Response:
        return refusal_answer(our_fault())
